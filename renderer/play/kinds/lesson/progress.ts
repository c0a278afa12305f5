import { LESSONS, LESSON_IDS, type LessonId } from 'gemfall-core/internal/progress'
import { go } from '../../../state/routes.ts'
import { changeSettings, settings } from '../../../state/settings.ts'

type Note = `lesson:${LessonId}` | `offered:${LessonId}` | 'lessons-declined'

function has(note: Note): boolean {
  return settings.value.taught.includes(note)
}

function keep(note: Note): void {
  if (!has(note)) changeSettings({ taught: [...settings.value.taught, note] })
}

export const isPassed = (id: LessonId): boolean => has(`lesson:${id}`)
export const notePassed = (id: LessonId): void => keep(`lesson:${id}`)
export const declineLessons = (): void => keep('lessons-declined')
export const noteOffered = (id: LessonId): void => keep(`offered:${id}`)

/** The first that is not yet passed, unless the player has asked not to be offered any. */
export function lessonOnOffer(): LessonId | undefined {
  return has('lessons-declined') ? undefined : LESSON_IDS.find((id) => !isPassed(id))
}

/** After a game, each lesson is offered once at most. */
export function mayOffer(id: LessonId): boolean {
  return !has('lessons-declined') && !has(`offered:${id}`) && !isPassed(id)
}

export function startLesson(id: LessonId): void {
  go('lesson', { id, mode: LESSONS[id].deal.mode })
}

import { LESSONS, LESSON_IDS, type LessonId } from 'gemfall-core/internal/progress'
import { whoPlays } from '../../../players/who-plays.ts'
import { go } from '../../../state/routes.ts'
import { changeSettings, settings } from '../../../state/settings.ts'

type Note = `lesson:${LessonId | 'taste'}` | `offered:${LessonId}` | 'lessons-declined'

function has(note: Note): boolean {
  return settings.value.taught.includes(note)
}

function keep(note: Note): void {
  if (!has(note)) changeSettings({ taught: [...settings.value.taught, note] })
}

export const isPassed = (id: LessonId): boolean => has(`lesson:${id}`)
export const notePassed = (id: LessonId | 'taste'): void => keep(`lesson:${id}`)
export const declineLessons = (): void => keep('lessons-declined')
export const noteOffered = (id: LessonId): void => keep(`offered:${id}`)

export const areLessonsDeclined = (): boolean => has('lessons-declined')

/** Whoever has passed a lesson is past the first taste too. */
export const hasTasted = (): boolean => has('lesson:taste') || LESSON_IDS.some(isPassed)

/** Each lesson is offered once at most, unless the player has asked not to be offered any. */
export function mayOffer(id: LessonId): boolean {
  return !areLessonsDeclined() && !has(`offered:${id}`) && !isPassed(id)
}

export const lessonOnOffer = (): LessonId | undefined => LESSON_IDS.find(mayOffer)

export async function startTaste(): Promise<void> {
  if (await whoPlays()) go('taste', { mode: 'blitz' })
}

export function startLesson(id: LessonId): void {
  go('lesson', { id, mode: LESSONS[id].deal.mode })
}

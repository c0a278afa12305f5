import type { Feat, KeyMoment, Lesson } from 'gemfall-core/internal/engine'
import { nameOfGoal } from '../../replay/advice.ts'
import { t } from '../../text/text.ts'

function describeLesson(lesson: Lesson, rival: string): string {
  const { lessons, forGoal } = t().review.moments
  const { colours } = t().board
  switch (lesson.kind) {
    case 'goal': {
      const { how, goal } = lesson
      if (how === 'stirs') return lessons.refill
      return forGoal(nameOfGoal(goal))[how === 'serves' ? 'more' : how]
    }
    case 'makes':
    case 'fires':
    case 'keeps':
      return lesson.specials[0] ? lessons[lesson.kind](lesson.specials[0]) : lessons.better
    case 'set-up':
      return lessons['set-up'](lesson.specials[0])
    case 'more-gems':
    case 'cascade':
    case 'joins':
    case 'larger-group':
      return lessons[lesson.kind](lesson.count)
    case 'saves-colour':
      return lessons['saves-colour'](lesson.count, colours[lesson.colour])
    case 'strands':
      return lessons.strands(colours[lesson.colour])
    case 'leaves':
    case 'leaves-special':
      return lessons[lesson.kind](rival)
    case 'threw-away':
      return lessons.wins
    default:
      return lessons[lesson.kind]
  }
}

function describeFeat(feat: Feat): string {
  const { feats } = t().review.moments
  if ('special' in feat) return feats[feat.kind](feat.special)
  return 'count' in feat ? feats[feat.kind](feat.count) : feats[feat.kind]
}

/** In one sentence. `rival` is the other side's name, in a duel. */
export function describeMoment(moment: KeyMoment, rival: string): string {
  if (!('lesson' in moment)) return describeFeat(moment.feat)
  // The picture shows two moves, so the sentence says which one it is about.
  const { advice, moments } = t().review
  return advice(moments.better, describeLesson(moment.lesson, rival))
}

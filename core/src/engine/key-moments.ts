// The few moves of a game that are most worth looking at, and the one thing to say of each.
import { type Special, tileAt } from '../board/board.ts'
import { cellName } from '../board/cell.ts'
import { groupAt } from '../board/groups.ts'
import type { Timeline } from '../game/timeline.ts'
import { isWon } from '../rules/goals.ts'
import { compareLines } from '../rules/match/one-way.ts'
import type { State } from '../rules/mode.ts'
import { cellsOf } from '../rules/move.ts'
import type { Reason, Why } from './coaching.ts'
import { holdsBack, unmetGoals } from './level/engine.ts'
import { type Verdict, lineOf } from './verdict.ts'

export const KEY_MOMENTS = 3
/** How much of its loss a miss counts for, by what it took to see the better move. */
const IN_REACH: Readonly<Record<Why['sight'], number>> = { plain: 1, cascade: 0.2, ahead: 0.1 }
/** A move this accurate is not held up as a miss. */
const CLOSE_ENOUGH = 0.95
/** What a miss counts for if it has little to teach, or teaches what another already does. */
const LESSER = 0.4

/** These say only what was wrong with the move played. */
const FAULTS = ['no-match', 'slower', 'spoils', 'adds-nothing', 'pays-later'] as const
const PLANS: readonly Lesson['kind'][] = ['sets-up', 'leaves', 'leaves-special']
const VAGUE: readonly Lesson['kind'][] = ['refill', 'lesser-groups', 'better']

/** What to do better. */
export type Lesson =
  | Exclude<Reason, { kind: (typeof FAULTS)[number] }>
  /** The same gems from their other end; or nothing more can be said than that it is better. */
  | { readonly kind: 'other-end' | 'better' }
  /** Two swaps, which make these specials if any. */
  | { readonly kind: 'set-up'; readonly specials: readonly Special[] }

/** What was good about a move. A `hint` found it, or there is no more to say than that it was `sound`. */
export type Feat =
  | { readonly kind: 'won' | 'set-up' | 'goals' | 'hint' | 'sound' }
  | { readonly kind: 'makes' | 'fires'; readonly special: Special }
  | { readonly kind: 'group' | 'scores'; readonly count: number }

/** `index` is the move's. */
export type KeyMoment = { readonly index: number; readonly verdict: Verdict } & (
  | { readonly lesson: Lesson }
  | { readonly feat: Feat }
)

type Candidate = KeyMoment & { readonly weight: number }

const isLesson = (reason: Reason): reason is Reason & Lesson =>
  !FAULTS.some((kind) => kind === reason.kind)

/** The game hung on it. */
const isDecisive = (reason: Lesson | Reason, won: boolean): boolean =>
  ['ends-game', 'threw-away'].includes(reason.kind) ||
  (reason.kind === 'goal' && reason.how === 'wins' && !won)

function lessonOf({ played, best }: Verdict, { reasons, sight }: Why, state: State): Lesson {
  const lessons = reasons.filter(isLesson)
  const decisive = lessons.find((reason) => isDecisive(reason, false))
  if (decisive) return decisive
  if (best.move.kind === 'swap') {
    if (compareLines(state, lineOf(best), lineOf(played)) === 'reversed')
      return { kind: 'other-end' }
    if (best.sequel.length > 0) return { kind: 'set-up', specials: best.made }
  }
  const seen = lessons.find(({ kind }) => sight !== 'plain' || !PLANS.includes(kind))
  return seen ?? { kind: 'better' }
}

function featOf({ played, grade }: Verdict, { board, goals }: State, wins: boolean): Feat {
  const { move, sequel, points, made, spent } = played
  if (grade === 'hinted') return { kind: 'hint' }
  if (wins) return { kind: 'won' }
  if (move.kind === 'pick') return { kind: 'group', count: groupAt(board, move.cell).length }
  if (sequel.length > 0) return { kind: 'set-up' }
  if (made[0]) return { kind: 'makes', special: made[0] }
  if (spent[0]) return { kind: 'fires', special: spent[0] }
  if (goals) return { kind: 'goals' }
  return points > 0 ? { kind: 'scores', count: points } : { kind: 'sound' }
}

const pointOf = (moment: KeyMoment): string =>
  'lesson' in moment ? moment.lesson.kind : `feat ${moment.feat.kind}`

/** A chance that was left standing is known again by its tiles, which may have fallen, or by its lesson and place. */
function signsOf(moment: KeyMoment, { board }: State): (number | string)[] {
  const { move, sequel } = moment.verdict['lesson' in moment ? 'best' : 'played']
  const cells =
    move.kind === 'pick' ? groupAt(board, move.cell) : [move, ...sequel].flatMap(cellsOf)
  const place = cells.map(cellName).toSorted().join()
  return [`${pointOf(moment)} ${place}`, ...cells.flatMap((cell) => tileAt(board, cell)?.id ?? [])]
}

/** Looking up a position takes time in a long game, so only so many of each sort are looked at. */
const SHORTLIST = 60

function shortlist(
  verdicts: readonly Verdict[],
  weigh: (verdict: Verdict, index: number) => number | null,
): { index: number; verdict: Verdict; weight: number }[] {
  return verdicts
    .flatMap((verdict, index) => {
      const weight = verdict.theirs ? null : weigh(verdict, index)
      return weight === null ? [] : { index, verdict, weight }
    })
    .toSorted((a, b) => b.weight - a.weight)
    .slice(0, SHORTLIST)
}

const isMiss = ({ why, accuracy }: Verdict, won: boolean): boolean =>
  !!why && (accuracy < CLOSE_ENOUGH || why.reasons.some((reason) => isDecisive(reason, won)))

function missesIn(verdicts: readonly Verdict[], timeline: Timeline, won: boolean): Candidate[] {
  const unmet = unmetGoals(timeline)
  return shortlist(verdicts, (verdict) => {
    const { why, loss } = verdict
    if (!why || !isMiss(verdict, won)) return null
    if (why.reasons.some((reason) => isDecisive(reason, won))) return Infinity
    const isBeside = unmet.length > 0 && !holdsBack(verdict, unmet)
    return loss * IN_REACH[why.sight] * (isBeside ? LESSER : 1)
  }).flatMap(({ index, verdict, weight }) => {
    if (!verdict.why) return []
    const lesson = lessonOf(verdict, verdict.why, timeline.stateBefore(index))
    return { index, verdict, lesson, weight: weight * (VAGUE.includes(lesson.kind) ? LESSER : 1) }
  })
}

/** The player's own good moves, or else those that followed a hint. */
function featsIn(
  verdicts: readonly Verdict[],
  timeline: Timeline,
  won: boolean,
  hinted: boolean,
): Candidate[] {
  const hasGoals = timeline.stateBefore(0).goals !== undefined
  const wins = (index: number): boolean => won && index === verdicts.length - 1
  return shortlist(verdicts, (verdict, index) => {
    if (isMiss(verdict, won) || (verdict.grade === 'hinted') !== hinted) return null
    return wins(index) ? Infinity : verdict.played[hasGoals ? 'worth' : 'points']
  }).map((each) => ({
    ...each,
    feat: featOf(each.verdict, timeline.stateBefore(each.index), wins(each.index)),
  }))
}

/**
 * At most three, the weightiest first: the misses that were most within reach, each chance only once.
 * Where those are too few, the best moves follow, then a chance for a second time, then hinted moves.
 * In a duel, `verdicts` are those of one side's review.
 */
export function keyMoments(verdicts: readonly Verdict[], timeline: Timeline): KeyMoment[] {
  const won = isWon(timeline.stateAt(timeline.replay.end))
  const signs = (moment: KeyMoment): unknown[] =>
    signsOf(moment, timeline.stateBefore(moment.index))
  const chosen: KeyMoment[] = []
  const afterRepeats = (each: Candidate): number =>
    each.weight * LESSER ** chosen.filter((other) => pointOf(other) === pointOf(each)).length
  const chooseFrom = (candidates: readonly Candidate[]): void => {
    if (chosen.length === KEY_MOMENTS || candidates.length === 0) return
    const best = candidates.reduce((a, b) => (afterRepeats(b) > afterRepeats(a) ? b : a))
    const { weight: _weight, ...moment } = best
    const shown = new Set(signs(moment))
    chosen.push(moment)
    chooseFrom(
      candidates.filter((each) => each !== best && !signs(each).some((sign) => shown.has(sign))),
    )
  }
  const misses = missesIn(verdicts, timeline, won)
  chooseFrom(misses)
  chooseFrom(featsIn(verdicts, timeline, won, false))
  chooseFrom(misses.filter(({ index }) => chosen.every((each) => each.index !== index)))
  chooseFrom(featsIn(verdicts, timeline, won, true))
  return chosen
}

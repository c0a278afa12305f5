// Duel puzzles: their answers, why a swap loses, and their themes and ratings.
import type { Rng } from '../base/rng.ts'
import { type Move, sameMove } from '../rules/move.ts'
import { type Answers, positionKey } from './answers.ts'
import { type Choice, DuelEnding } from './duel-ending.ts'
import {
  DUEL_THEMES,
  type Puzzle,
  type PuzzlePosition,
  type Theme,
  isOwnSwap,
  puzzleId,
  standingOf,
  startOf,
} from './puzzle.ts'
import { type Appraisal, estimate, isSharp } from './rate.ts'
import { type Refutation, eagerness } from './search.ts'

/** The most swaps that a puzzle's whole search may try, so that any answer comes at once. */
const MAX_SEARCH = 150_000
/** Between a swap that wins and one that does not, so that no single gem has to be counted. */
export const CLEAR_GAP = 30

/** The solver is to move, and can win. */
interface Fork {
  readonly position: PuzzlePosition
  /** The best first. */
  readonly branches: readonly Branch[]
}

/** Only a swap that wins has replies, and a fork after them if any swap is left. */
interface Branch {
  readonly choice: Choice
  readonly replies: readonly Choice[]
  readonly next?: Fork | undefined
}

const wins = ({ margin }: Choice): boolean => margin > 0

/** Every way to win, against the defence that will be played. */
function forkAt(puzzle: Puzzle, search: DuelEnding, position: PuzzlePosition): Fork | undefined {
  const branches = search.choices(position).map((choice): Branch => {
    if (!wins(choice)) return { choice, replies: [] }
    const replies: Choice[] = []
    let { after } = choice
    for (let reply; !isOwnSwap(puzzle, after.played) && (reply = search.best(after));) {
      replies.push(reply)
      after = reply.after
    }
    return { choice, replies, next: forkAt(puzzle, search, after) }
  })
  return branches.length > 0 ? { position, branches } : undefined
}

const treeOf = (puzzle: Puzzle, search = new DuelEnding(puzzle)): Fork | undefined =>
  forkAt(puzzle, search, startOf(puzzle))

function forksOf(fork: Fork | undefined): Fork[] {
  return fork ? [fork, ...fork.branches.flatMap(({ next }) => forksOf(next))] : []
}

/** Where it is the rival's swap, the answer is the defence. */
export function duelAnswers(puzzle: Puzzle): Answers {
  const answers = new Map<string, Move>()
  for (const { position, branches } of forksOf(treeOf(puzzle))) {
    const [best] = branches
    if (best && wins(best.choice)) answers.set(positionKey(puzzle, position), best.choice.move)
    for (const { choice, replies } of branches)
      for (const [place, { move }] of replies.entries())
        answers.set(positionKey(puzzle, (replies[place - 1] ?? choice).after), move)
  }
  return answers
}

export function refuteDuel(puzzle: Puzzle, position: PuzzlePosition): Refutation {
  const line = new DuelEnding(puzzle).line(position)
  const { scores } = standingOf(line.at(-1)?.after ?? position)
  return { reason: 'outscored', line: line.map(({ move }) => move), cells: [], scores }
}

/** A swap is listed from both ends where that may matter, but a player sees one. */
function distinct({ branches }: Fork): Branch[] {
  return branches.filter(
    (branch) => branch === branches.find(({ choice }) => sameMove(choice.move, branch.choice.move)),
  )
}

/** Of winning with no look-ahead, by one who chooses each swap with these weights. */
function chance(
  fork: Fork | undefined,
  weightOf: (size: number, biggest: number) => number,
): number {
  if (!fork) return 1
  const branches = distinct(fork)
  const biggest = Math.max(...branches.map(({ choice }) => choice.size))
  let [won, all] = [0, 0]
  for (const { choice, next } of branches) {
    const weight = weightOf(choice.size, biggest)
    all += weight
    if (wins(choice)) won += weight * chance(next, weightOf)
  }
  return won / all
}

/** No win hangs on a gem or two, nor on the end from which a swap is made. */
function isFair({ branches }: Fork): boolean {
  const [right, wrong] = [true, false].map((won) =>
    branches.map(({ choice }) => choice).filter((choice) => wins(choice) === won),
  ) as [Choice[], Choice[]]
  const best = right[0]?.margin ?? 0
  return wrong.every(
    ({ move, margin }) =>
      best - margin >= CLEAR_GAP && !right.some((choice) => sameMove(choice.move, move)),
  )
}

const pointsOf = (line: readonly Choice[]): number =>
  line.reduce((sum, { points }) => sum + points, 0)
const hasSpecial = (line: readonly Choice[]): boolean =>
  line.some(({ makesSpecial, firesSpecial }) => makesSpecial || firesSpecial)

/** `solution` and `greedy` are both sides' best play, after the best first swap and the biggest. */
function themesOf(puzzle: Puzzle, solution: readonly Choice[], greedy: readonly Choice[]): Theme[] {
  const isOwn = ({ after }: Choice): boolean => isOwnSwap(puzzle, after.played - 1)
  const own = solution.filter(isOwn)
  const [replies = [], punished = []] = [solution, greedy].map((line) =>
    line.filter((choice) => !isOwn(choice)),
  )
  const start = startOf(puzzle)
  const before = (choice: Choice): PuzzlePosition =>
    solution[solution.indexOf(choice) - 1]?.after ?? start
  const pointsAt = (position: PuzzlePosition, { move }: Choice): number =>
    new DuelEnding({ moves: 1 })
      .choices({ ...position, played: 0 })
      .find((choice) => sameMove(choice.move, move))?.points ?? 0
  const blind = (position: PuzzlePosition): PuzzlePosition => ({
    ...position,
    duel: { ...standingOf(position), sight: [] },
  })
  const [first, second] = solution
  const last = solution.at(-1)
  const isKey = (choice: Choice): boolean => own.every(({ points }) => points <= choice.points)
  const denies = hasSpecial(punished) && !hasSpecial(replies)
  const found: Record<(typeof DUEL_THEMES)[number], boolean> = {
    duel: true,
    falls: own.some(
      (choice) => isKey(choice) && pointsAt(blind(before(choice)), choice) < choice.points,
    ),
    blast: own.some(({ firesSpecial }) => firesSpecial),
    setup: Boolean(
      first &&
      second &&
      isOwn(second) &&
      second.points > Math.max(first.points, pointsAt(start, second)),
    ),
    deny: denies,
    spoil: !denies && pointsOf(punished) - pointsOf(replies) >= CLEAR_GAP,
    last: Boolean(replies.length > 0 && last && isOwn(last) && isKey(last)),
  }
  return DUEL_THEMES.filter((theme) => found[theme])
}

export function appraiseDuel(puzzle: Puzzle): Appraisal | null {
  const search = new DuelEnding(puzzle, MAX_SEARCH)
  const tree = treeOf(puzzle, search)
  const firsts = tree?.branches.map(({ choice }) => choice) ?? []
  const [best] = firsts
  // A player could not know that the game would end for want of a swap.
  if (!tree || !best || !wins(best) || !search.isExact || search.ranDry) return null
  const most = Math.max(...firsts.map(({ points }) => points))
  const greedy = firsts.find(({ points }) => points === most) ?? best
  const lineFrom = (first: Choice): Choice[] => [first, ...new DuelEnding(puzzle).line(first.after)]
  const solution = lineFrom(best)
  const rating = estimate(puzzle, {
    random: chance(tree, () => 1),
    eager: chance(tree, eagerness),
    waves: solution.map(({ waves }) => waves),
  })
  const seen = distinct(tree)
  const right = seen.filter(({ choice }) => wins(choice)).length
  const byEye = chance(tree, (size, biggest) => Number(size === biggest))
  return {
    puzzle: {
      ...puzzle,
      id: puzzleId(puzzle),
      rating,
      themes: themesOf(puzzle, solution, lineFrom(greedy)),
      solution: solution.map(({ move }) => move),
    },
    worthSetting:
      right <= 2 &&
      isSharp(rating, { right, options: seen.length, greedy: byEye }) &&
      (puzzle.moves === 1 || !wins(greedy)) &&
      forksOf(tree).every(isFair),
  }
}

/** As `solvesSolo`. Its lines meet the best defence, and the rival's swaps use up patience too. */
export function solvesDuel(puzzle: Puzzle, patience: number, rng: Rng): boolean {
  const plays = (fork: Fork | undefined, isReal: boolean): boolean => {
    if (!fork) return true
    const lines = isReal ? patience / ((puzzle.moves ?? 1) - fork.position.played) : 0
    for (let line = 1; line <= lines; line++) if (plays(fork, false)) return true
    const { choice, next } = rng.pick(distinct(fork))
    return wins(choice) && plays(next, isReal)
  }
  return plays(treeOf(puzzle), true)
}

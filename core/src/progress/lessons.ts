import { type Deal, modeOf, newDeal, startDeal } from '../game/deal.ts'
import { type Goal, isWon } from '../rules/goals.ts'
import type { Mode, State } from '../rules/mode.ts'
import type { ModeId } from '../rules/modes/registry.ts'
import { type Move, parseMove } from '../rules/move.ts'
import { type Side, duelOf, sideAhead, sideToMove } from '../rules/sides.ts'
import { LAND_MS } from '../rules/timing.ts'

export const LESSON_IDS = [
  'diagonal',
  'line',
  'bomb',
  'wild',
  'pair',
  'chain',
  'colour',
  'duel',
] as const
export type LessonId = (typeof LESSON_IDS)[number]

/** A start position with goals. Any moves that meet them pass it. */
export interface Lesson {
  readonly deal: Deal
  readonly solution: readonly Move[]
  /** The most moves allowed. It is not the deal's own limit, whose finale would meet goals unaided. */
  readonly limit: number
  /** Each move must be made while the gems of the one before are falling. */
  readonly carried?: true
  /** What a player who has not had the lesson does, each move on a still board. */
  readonly untaught?: readonly Move[]
  /** What passes it, in place of goals. */
  readonly passes?: (state: State) => boolean
  /** It has the player make a mistake, to see what comes of it. */
  readonly trap?: true
  /** A move that would lose it is taken back. */
  readonly forgiving?: true
  /** Its moves are marked, so that the task is only to choose. */
  readonly marked?: true
  /** The positions that follow this one. The lesson is passed with the last. */
  readonly sequels?: readonly Lesson[]
}

/** A position in which the player is to move. */
export interface Turn {
  readonly state: State
  readonly at: number
  /** How many moves led to it. */
  readonly made: number
}

/** How long before a chain would end its gems are still plainly in the air. */
const MID_AIR_MS = LAND_MS + 50

function movesOf(names: string): Move[] {
  return names.split(', ').flatMap((name) => parseMove(name) ?? [])
}

function design(mode: ModeId, rows: string, goals: readonly Goal[], solution: string): Lesson {
  const board = rows.split(' ')
  const cols = board[0]?.replaceAll(/[+!]/g, '').length
  const colours = new Set(rows.match(/\d/g)).size
  const deal = newDeal(mode, 0, { cols, rows: board.length, colours, seconds: null })
  const moves = movesOf(solution)
  return { deal: { ...deal, board, goals }, solution: moves, limit: moves.length }
}

function makeAndFire(special: 'line' | 'bomb' | 'wild'): Goal[] {
  return [
    { kind: 'make', special, count: 1 },
    { kind: 'fire', special, count: 1 },
  ]
}

/** The side that the player has in the end of a duel. */
export const learnerOf = ({ options }: Deal): Side => sideToMove(options.moves ?? 0)

/** The last swaps of a duel, to be won from this lead. `position` is the rows, a slash, and the gems to come. */
function ending(position: string, swaps: number, lead: number, solution: string): Lesson {
  const [rows = '', sight = ''] = position.split(' / ')
  const { deal, ...lesson } = design('duel', rows, [], solution)
  const { goals: _goals, ...aimless } = deal
  const side = sideToMove(swaps)
  const ahead = side === 0 ? lead : -lead
  return {
    ...lesson,
    deal: {
      ...aimless,
      options: { ...deal.options, moves: swaps },
      sight: sight.split(' '),
      headStart: [Math.max(0, ahead), Math.max(0, -ahead)],
    },
    passes: (state) => state.over && sideAhead(duelOf(state).scores) === side,
  }
}

const RUBIES_TO_COME =
  '556244 233225 345152 162131 364242 / 114642 346251 624321 153445 133226 122633'
const BOMB_TO_MAKE =
  '223643 351146 361656 512113 652214 / 561244 515664 151665 341223 154415 452156'

const CHAIN = 'b2 a2, d4 c4, f2 e2, h4 g4'

export const LESSONS: Readonly<Record<LessonId, Lesson>> = {
  diagonal: design(
    'gemmatch',
    '524345 425324 334413 511525 425443 253232',
    [{ kind: 'collect', colour: 1, count: 3 }],
    'e4 d3',
  ),
  line: design(
    'blitz',
    '445212 634163 436223 322421 152645 451613',
    makeAndFire('line'),
    'd4 d3, c2 c3',
  ),
  bomb: design(
    'blitz',
    '454654 631132 231663 164112 511334 365331',
    makeAndFire('bomb'),
    'c2 c3, b2 b3',
  ),
  wild: design(
    'blitz',
    '3423562 3261213 1643146 4332331 3514564 1652524',
    makeAndFire('wild'),
    'd4 d3, f3 g3',
  ),
  pair: design(
    'blitz',
    '6611231 5315226 4456131 652+1!452 2316312 1564531 3345513',
    [{ kind: 'pair', count: 1 }],
    'c4 d4',
  ),
  chain: {
    ...design(
      'blitz',
      '61216542 35256242 16323164 13623251 41265343 65611653',
      [{ kind: 'combo', count: 4 }],
      CHAIN,
    ),
    carried: true,
    untaught: movesOf(CHAIN),
  },
  colour: {
    ...design(
      'collapse',
      '121114 233113 211221 112321',
      [{ kind: 'score', count: 100 }],
      'a2, b3, d2, a1',
    ),
    limit: Infinity,
    untaught: movesOf('c4, a1, a1, d2, e1, d1'),
  },
  duel: {
    ...ending(RUBIES_TO_COME, 1, -50, 'f3 f4'),
    marked: true,
    sequels: [
      {
        ...ending(BOMB_TO_MAKE, 2, 10, 'b2 c2'),
        trap: true,
        // The lead, and the five gems.
        passes: (state) => state.over && duelOf(state).scores[0] === 10 + 50,
      },
      ending(BOMB_TO_MAKE, 2, 10, 'c3 d3'),
      ending(BOMB_TO_MAKE, 3, -100, 'b2 c2, c3 d3'),
    ],
  },
}

/**
 * A newcomer's first three swaps: a match, a four, and a great chain. The only other swap is the three
 * that lies in every four. The move limit has each wait for the gems to land.
 */
export const TASTE: Lesson = {
  deal: {
    ...newDeal('blitz', 82_474, { cols: 6, rows: 6, colours: 6, seconds: null, moves: 3 }),
    board: '424631 263621 554453 313224 226254 364112'.split(' '),
  },
  solution: movesOf('c2 d2, c4 d4, c1 c2'),
  limit: 3,
  passes: (state) => state.over && state.score === 850,
  forgiving: true,
}

/** A lesson's positions, in order. */
export function partsOf(id: LessonId): readonly Lesson[] {
  return [LESSONS[id], ...(LESSONS[id].sequels ?? [])]
}

export function isPassedBy({ passes = isWon }: Lesson, state: State): boolean {
  return passes(state)
}

/** When, after the wave that led to this state, the next move carries its chain on. */
export function midAir(state: State): number | null {
  return state.due === null ? null : state.due - MID_AIR_MS
}

/** Makes a move and runs on to the next turn. `null` if it is refused. */
function follow(mode: Mode, turn: Turn, move: Move, carried: boolean): Turn | null {
  const played = mode.play(turn.state, move, turn.at)
  if (!played.ok) return null
  let [{ state }, { at }] = [played.value, turn]
  const made = turn.made + 1
  while (state.due !== null) {
    at = state.due
    state = mode.tick(state).state
    if (carried) break
  }
  return { state, at: (carried ? midAir(state) : null) ?? at, made }
}

/** In a duel, the other side's swap if it is to move: the one that scores most. */
export function replyTo({ deal }: Lesson, turn: Turn): Move | null {
  const { state, at } = turn
  if (!state.duel || state.over || state.duel.mover === learnerOf(deal)) return null
  const mode = modeOf(deal)
  const worth = (move: Move): number => follow(mode, turn, move, false)?.state.score ?? 0
  return mode.moves(state, at).toSorted((a, b) => worth(b) - worth(a))[0] ?? null
}

/** A move that keeps the goals in reach, the solution's if it can be; `null` if there is none. */
export function nextMove(lesson: Lesson, turn: Turn): Move | null {
  const { state, at, made } = turn
  if (made >= lesson.limit || state.over) return null
  const mode = modeOf(lesson.deal)
  const leadsOn = (move: Move): boolean => {
    const moved = follow(mode, turn, move, lesson.carried === true)
    const reply = moved && replyTo(lesson, moved)
    const next = reply ? follow(mode, moved, reply, false) : moved
    return next !== null && (isPassedBy(lesson, next.state) || nextMove(lesson, next) !== null)
  }
  return [...lesson.solution.slice(made), ...mode.moves(state, at)].find(leadsOn) ?? null
}

/** What the lesson's position pays a player who has not had it, or `null` if it does not compare. */
export function untaughtScore({ deal, untaught }: Lesson): number | null {
  if (!untaught) return null
  let turn: Turn | null = { state: startDeal(deal).state, at: 0, made: 0 }
  for (const move of untaught) turn &&= follow(modeOf(deal), turn, move, false)
  return turn && turn.state.score
}

/** The lesson that matters most to a mode's score. They build up to it, so it is the mode's last. */
export function keyLesson(mode: ModeId): LessonId | undefined {
  return LESSON_IDS.findLast((id) => LESSONS[id].deal.mode === mode)
}

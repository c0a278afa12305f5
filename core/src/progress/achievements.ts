import type { Special } from '../board/board.ts'
import { type Medal, higherMedal } from '../engine/bots/medals.ts'
import { ENGINE_VERSION } from '../engine/engine.ts'
import type { Game } from '../game/game.ts'
import { kindRules } from '../game/kinds.ts'
import { earlierFirst } from '../game/owned.ts'
import { RUNGS, isRated, ownersOf, rungOf } from '../game/versus.ts'
import type { Pair } from '../rules/events.ts'
import type { RulesetId } from '../rules/mode.ts'
import { leadOf } from '../rules/sides.ts'
import { MODES } from '../rules/modes/registry.ts'
import { type DailyTry, asDailyTry, streakDays, streakTries } from './dailies.ts'
import { type OwnDuel, duelsOf } from './duels.ts'
import {
  JOURNEY_LENGTH,
  type Journey,
  MAX_STARS,
  hasWonRegion,
  journeyNumber,
  journeyOf,
} from './journey.ts'
import type { Feat, PuzzleRecord } from './puzzle-record.ts'
import type { Summary } from './summary.ts'

/** A smaller board all but clears itself, and a shorter game says little of accuracy. */
const LEAST_TILES = 64
const LEAST_MOVES = 20
const COMEBACK = 500
const CLOSE_WIN = 50

/** Only a player's latest games are reviewed unasked, so that the processor is not kept busy for long. */
export const LATEST_GAMES = 20

/** Finds what earned an achievement. `games` and `duels` come oldest first; `tries` make the streak. */
type Finder = (
  games: readonly Summary[],
  tries: readonly DailyTry[],
  puzzles: readonly PuzzleRecord[],
  duels: readonly OwnDuel[],
) => Pick<DailyTry, 'id' | 'playedAt'> | undefined

/**
 * A board or a level from a file can be drawn to give anything away, so it earns as little as a hint
 * does. Nor does a duel count here: its figures are both sides'.
 */
function unaided(test: (game: Summary) => boolean): Finder {
  const isOurs = (game: Summary): boolean =>
    !game.scores && (game.code !== null || journeyNumber(game) !== undefined)
  return (games) => games.find((game) => game.assists.length === 0 && isOurs(game) && test(game))
}

/** An achievement that only the modes of one ruleset can earn. */
function under(ruleset: RulesetId, test: (game: Summary) => boolean): Finder {
  return unaided((game) => MODES[game.mode].ruleset === ruleset && test(game))
}

const fullSize = ({ options }: Summary): boolean => options.cols * options.rows >= LEAST_TILES

const making = (special: Special): Finder => unaided(({ made }) => made[special] > 0)
const pairing = (pair: Pair): Finder => unaided(({ pairs }) => pairs.includes(pair))
const chain = (combo: number): Finder => under('match', (game) => game.largest >= combo)
const group = (size: number): Finder => under('collapse', (game) => game.largest >= size)
const stage = (least: number): Finder =>
  unaided((game) => game.mode === 'classic' && (game.stage ?? 0) >= least)

/** Only half of a duel's swaps are the player's, which is too few. */
function accuracyOf(percent: number): Finder {
  return unaided(
    ({ accuracy = 0, formerAccuracy = 0, moves, mode }) =>
      mode !== 'duel' && moves >= LEAST_MOVES && Math.max(accuracy, formerAccuracy) >= percent,
  )
}

function streak(days: number): Finder {
  return (_, tries) => streakDays(tries).find(({ length }) => length >= days)?.game
}

function medal(least: Medal): Finder {
  return unaided((game) => higherMedal(game.medal ?? null, least) === game.medal)
}

function byPuzzles(feat: Feat): Finder {
  return (_games, _tries, puzzles) => {
    const [playedAt] = puzzles.flatMap((record) => record.feats[feat] ?? []).sort()
    return playedAt ? { playedAt } : undefined
  }
}

/** By the first game after which one player's journey passes the test. */
function travelling(test: (journey: Journey) => boolean): Finder {
  return (games) => {
    const gains = new Map<string, Summary[]>()
    return games.find((game) => {
      const before = game.won && journeyNumber(game) ? (gains.get(game.owner) ?? []) : null
      if (!before) return false
      const journey = journeyOf([...before, game])
      if (journey.total > journeyOf(before).total) gains.set(game.owner, [...before, game])
      return test(journey)
    })
  }
}

/** By a duel that was played to its end. */
function duelling(test: (duel: OwnDuel) => boolean): Finder {
  return (_games, _tries, _puzzles, duels) =>
    duels.find((duel) => duel.game.complete && duel.game.code !== null && test(duel))?.game
}

const winning = (test: (duel: OwnDuel) => boolean): Finder =>
  duelling((duel) => duel.result === 'won' && test(duel))

const winningUnaided = (test: (duel: OwnDuel) => boolean): Finder =>
  winning((duel) => duel.game.assists.length === 0 && test(duel))

/** In the order in which they are shown. */
const FINDERS = [
  ['line', making('line')],
  ['bomb', making('bomb')],
  ['wild', making('wild')],
  ['chain5', chain(5)],
  ['chain10', chain(10)],
  ['wave', under('match', (game) => game.largestWave >= 30)],
  ['line+line', pairing('line+line')],
  ['line+bomb', pairing('line+bomb')],
  ['bomb+bomb', pairing('bomb+bomb')],
  ['line+wild', pairing('line+wild')],
  ['bomb+wild', pairing('bomb+wild')],
  ['wild+wild', pairing('wild+wild')],
  ['group20', group(20)],
  ['group40', group(40)],
  ['emptyBoard', under('collapse', (game) => fullSize(game) && game.left === 0)],
  ['stage5', stage(5)],
  ['stage10', stage(10)],
  ['stage15', stage(15)],
  ['accuracy75', accuracyOf(75)],
  ['accuracy90', accuracyOf(90)],
  [
    'par',
    under(
      'collapse',
      (game) => fullSize(game) && game.score >= (game.formerPar ?? game.par ?? Infinity),
    ),
  ],
  ['daily', streak(1)],
  ['streak3', streak(3)],
  ['streak7', streak(7)],
  ['bronze', medal('bronze')],
  ['silver', medal('silver')],
  ['gold', medal('gold')],
  ['diamond', medal('diamond')],
  ['puzzle', byPuzzles('puzzle')],
  ['puzzles100', byPuzzles('puzzles100')],
  ['puzzleRun', byPuzzles('puzzleRun')],
  ['rating1500', byPuzzles('rating1500')],
  ['rush10', byPuzzles('rush10')],
  ['miss', byPuzzles('miss')],
  ['level', travelling(({ won }) => won > 0)],
  ['threeStars', travelling(({ stars }) => stars.includes(MAX_STARS))],
  ['region', travelling(hasWonRegion)],
  ['crown', travelling(({ next }) => next === null)],
  ['everyStar', travelling(({ total }) => total === JOURNEY_LENGTH * MAX_STARS)],
  ['duelWin', winning(() => true)],
  ['duelPerson', duelling(({ against }) => !('bot' in against))],
  [
    'duelClose',
    winningUnaided(({ game, side }) => leadOf(side, game.scores ?? [0, 0]) <= CLOSE_WIN),
  ],
  ['duelComeback', winningUnaided(({ game, side }) => (game.trailed?.[side] ?? 0) >= COMEBACK)],
  ['duelHalf', winning(({ game }) => (rungOf(game) ?? 0) >= RUNGS.length / 2)],
  ['duelTop', winning(({ game }) => rungOf(game) === RUNGS.at(-1) && isRated(game))],
] as const

export type AchievementId = (typeof FINDERS)[number][0]

export interface Achievement {
  readonly id: AchievementId
  /** `undefined` while it is locked. */
  readonly earnedAt: string | undefined
  /** The first game to earn it, unless that is a puzzle, or a daily which is not finished yet. */
  readonly game: Summary | undefined
}

/** Each duel once for each of its players. */
function everyonesDuels(games: readonly Summary[]): OwnDuel[] {
  const duels = games.filter(({ scores }) => scores)
  return [...new Set(duels.flatMap(ownersOf))]
    .flatMap((player) => duelsOf(duels, player))
    .sort((a, b) => earlierFirst(a.game, b.game))
}

export function achievementsOf(
  games: readonly Summary[],
  tries: readonly DailyTry[] = games.map(asDailyTry),
  puzzles: readonly PuzzleRecord[] = [],
  duels: readonly OwnDuel[] = everyonesDuels(games),
): Achievement[] {
  const inOrder = games.toSorted(earlierFirst)
  const finished = [...inOrder, ...duels.map(({ game }) => game)]
  return FINDERS.map(([id, find]) => {
    const first = find(inOrder, tries, puzzles, duels)
    return {
      id,
      earnedAt: first?.playedAt,
      game: first && finished.find((game) => game.id === first.id),
    }
  })
}

export function achievementsOfPlayer(
  player: string,
  history: readonly Summary[],
  unfinished: readonly Game[],
  puzzles: PuzzleRecord,
): Achievement[] {
  const theirs = history.filter((game) => game.owner === player)
  const tries = streakTries(player, history, unfinished, puzzles)
  return achievementsOf(theirs, tries, [puzzles], duelsOf(history, player))
}

/** Whether the engine has yet to go through it. An older engine's accuracy is as good as none. */
export function needsAnalysis(game: Summary): boolean {
  const { moves, engine = 1 } = game
  return kindRules(game).review && moves > 0 && engine < ENGINE_VERSION
}

/** Of one player's latest games, those that a review could show to have earned something more. */
export function awaitingReview(games: readonly Summary[]): Summary[] {
  const inOrder = games.toSorted(earlierFirst)
  const locked = FINDERS.filter(([, find]) => !find(inOrder, [], [], []))
  return inOrder.slice(-LATEST_GAMES).filter((game) => {
    const atBest = [{ ...game, accuracy: game.accuracy ?? 100, par: game.par ?? 1 }]
    return needsAnalysis(game) && locked.some(([, find]) => find(atBest, [], [], []))
  })
}

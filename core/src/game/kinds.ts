import { MAX_SEED } from '../base/rng.ts'
import type { Level } from '../rules/level.ts'
import type { RulesetId } from '../rules/mode.ts'
import { MODES, MODE_IDS, type ModeId } from '../rules/modes/registry.ts'
import { type Deal, checkDeal, isSeeded, modeOf, newDeal, tableKey } from './deal.ts'
import { withGentleMoves } from './gentle.ts'
import { levelKeyOf } from './level-key.ts'

/** What is being played. The window and the terminal each have a table with an entry for each. */
export type KindId = 'arcade' | 'level' | 'classic' | 'zen' | 'duel'

/** As much of a deal or a summary as tells its kind. */
export interface OfKind {
  readonly mode: ModeId
  readonly level?: Pick<Level, 'number' | 'endless' | 'day' | 'name'>
}

/** What the core, the storage, the window and the terminal must agree on about a kind. */
export interface KindRules {
  /** A seeded deal has a high-score table, and the player's best runs alongside. */
  readonly table: boolean
  /** The bots play it, for medals and to be raced. */
  readonly medals: boolean
  /** Another game of the same deal can be played alongside. */
  readonly race: boolean
  readonly review: boolean
  readonly daily: boolean
  /** Help marks a game as assisted. */
  readonly assists: boolean
  /** It waits for its player: choosing its mode goes on with it, and one that is given up enters the history. */
  readonly lasting?: true
  /** It stands apart from the mode whose rules it borrows: in lists, and as its games' activity. */
  readonly apart?: 'level'
  /** A new game takes the place of an unfinished one that has the same slot. */
  slot(deal: Deal): string
  /** Another of the same sort, for Restart and Play again. A deal that has no other is given back. */
  dealAnew(deal: Deal, seed: number): Deal
  /** Where Back leads, unless the game's activity came from elsewhere. */
  back(deal: Deal): 'menu' | 'map' | 'calendar' | 'workshop'
}

/** A nearly closed board has a first move under some seeds only. */
const SEEDS_TRIED = 100

/** On this seed, or on the next that deals it with a move. Failing that, on its own. */
export function reseeded(deal: Deal, seed: number): Deal {
  for (let step = 0; step < SEEDS_TRIED; step++) {
    const next = { ...deal, seed: (seed + step) % (MAX_SEED + 1) }
    if (!checkDeal(next)) return next
  }
  return deal
}

const arcade: KindRules = {
  table: true,
  medals: true,
  race: true,
  review: true,
  daily: true,
  assists: true,
  slot: ({ mode }) => mode,
  dealAnew: (deal, seed) => (isSeeded(deal) ? newDeal(deal.mode, seed, deal.options) : deal),
  back: () => 'menu',
}

const KINDS: Readonly<Record<KindId, KindRules>> = {
  arcade,
  level: {
    ...arcade,
    table: false,
    medals: false,
    daily: false,
    apart: 'level',
    slot: (deal) => {
      const { number, endless, day } = deal.level ?? {}
      return `level ${number ?? endless ?? day ?? levelKeyOf(deal)}`
    },
    dealAnew: (deal, seed) =>
      reseeded({ ...withGentleMoves(deal, false), rules: MODES[deal.mode].version }, seed),
    back: ({ level }) =>
      (level?.number ?? level?.endless) ? 'map' : level?.day ? 'calendar' : 'workshop',
  },
  classic: { ...arcade, daily: false },
  zen: {
    ...arcade,
    table: false,
    medals: false,
    race: false,
    review: false,
    daily: false,
    assists: false,
    lasting: true,
  },
  duel: { ...arcade, table: false, medals: false, race: false, daily: false, lasting: true },
}

const isKindId = (id: string): id is KindId => Object.hasOwn(KINDS, id)

/** The one place that tells kinds apart. A mode is arcade unless a kind has its name. */
export function kindIdOf({ mode, level }: OfKind): KindId {
  if (level) return 'level'
  const name: string = mode
  return isKindId(name) ? name : 'arcade'
}

export function kindRules(game: OfKind): KindRules {
  return KINDS[kindIdOf(game)]
}

/** An entry for each ruleset, and for any kind that is played for something other than its points. */
export type PlayTable<T> = Readonly<Record<RulesetId, T> & Partial<Record<KindId, T>>>

export function entryFor<T>(table: PlayTable<T>, deal: Deal): T {
  return table[kindIdOf(deal)] ?? table[modeOf(deal).ruleset]
}

/** The modes that have a daily, or a table, in the menu's order. */
export function modesWith(feature: 'daily' | 'table'): ModeId[] {
  return MODE_IDS.filter((mode) => kindRules({ mode })[feature])
}

export type Category = ModeId | 'level'

/** What a deal or a summary is listed under. */
export function categoryOf(game: OfKind): Category {
  return kindRules(game).apart ?? game.mode
}

/** The key of a deal's high-score table, if it has one. */
export function tableOf(deal: Deal): string | null {
  return kindRules(deal).table && isSeeded(deal) ? tableKey(deal) : null
}

export function sameSlot(a: Deal, b: Deal): boolean {
  return kindRules(a).slot(a) === kindRules(b).slot(b)
}

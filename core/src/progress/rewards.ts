// Gems and boards to earn. They have no record of their own: each follows from the games that are stored.
import { type Medal, medalRank } from '../engine/bots/medals.ts'
import type { ModeId } from '../rules/modes/registry.ts'

/** All of one player's that earns rewards. */
export interface Winnings {
  /** Of the journey. */
  readonly stars: number
  /** The best in each mode, whatever its options. */
  readonly medals: Readonly<Partial<Record<ModeId, Medal>>>
  /** Rated ones that were passed. */
  readonly puzzles: number
  /** The ladder's bots that were beaten. */
  readonly duels: number
}

export type RewardSource = keyof Winnings

/** For medals, `count` is of the modes that have given `medal` or a better one. */
export type Need =
  | { readonly source: Exclude<RewardSource, 'medals'>; readonly count: number }
  | { readonly source: 'medals'; readonly count: number; readonly medal: Medal }

interface Terms {
  readonly need: Need
  /** A guess at the play that it takes, by which rewards from different sources are compared. */
  readonly minutes: number
}

const by = (source: Exclude<RewardSource, 'medals'>, count: number, minutes: number): Terms => ({
  need: { source, count },
  minutes,
})

const byMedals = (medal: Medal, count: number, minutes: number): Terms => ({
  need: { source: 'medals', count, medal },
  minutes,
})

/** Soonest first. A need may be lowered but never raised, which would take a reward away. */
export const REWARDS = [
  { id: 'sweets', kind: 'gemSet', ...by('stars', 5, 4) },
  { id: 'walnut', kind: 'boardStyle', ...byMedals('bronze', 1, 5) },
  { id: 'forest', kind: 'boardStyle', ...by('puzzles', 5, 6) },
  { id: 'lagoon', kind: 'boardStyle', ...by('duels', 1, 8) },
  { id: 'fruit', kind: 'gemSet', ...by('puzzles', 25, 30) },
  { id: 'ice', kind: 'boardStyle', ...by('stars', 25, 35) },
  { id: 'lanterns', kind: 'gemSet', ...by('duels', 3, 45) },
  { id: 'glass', kind: 'gemSet', ...byMedals('silver', 2, 60) },
  { id: 'felt', kind: 'gemSet', ...by('stars', 60, 100) },
  { id: 'night', kind: 'boardStyle', ...by('puzzles', 100, 150) },
  { id: 'lava', kind: 'boardStyle', ...by('duels', 6, 200) },
  { id: 'shells', kind: 'gemSet', ...by('stars', 110, 260) },
  { id: 'neon', kind: 'gemSet', ...byMedals('gold', 3, 360) },
  { id: 'gold', kind: 'boardStyle', ...by('stars', 165, 720) },
] as const

export type Reward = (typeof REWARDS)[number]
export type RewardKind = Reward['kind']
export type RewardId<Kind extends RewardKind = RewardKind> = Extract<Reward, { kind: Kind }>['id']

/** How much of what it takes has been won, and no more than all of it. */
export function wonTowards({ need }: Reward, winnings: Winnings): number {
  const won =
    need.source === 'medals'
      ? Object.values(winnings.medals).filter((each) => medalRank(each) >= medalRank(need.medal))
          .length
      : winnings[need.source]
  return Math.min(won, need.count)
}

export function isEarned(reward: Reward, winnings: Winnings): boolean {
  return wonTowards(reward, winnings) === reward.need.count
}

/** The one with the least play left to it; one from `source`, while that has any to give. */
export function nextReward(winnings: Winnings, source?: RewardSource): Reward | undefined {
  const locked = REWARDS.filter((reward) => !isEarned(reward, winnings))
  // A source's rewards come in their order, whatever the guesses say.
  const firsts = locked.filter(
    (reward) => reward === locked.find(({ need }) => need.source === reward.need.source),
  )
  const left = (reward: Reward): number =>
    reward.minutes * (1 - wonTowards(reward, winnings) / reward.need.count)
  return (
    firsts.find(({ need }) => need.source === source) ??
    firsts.toSorted((a, b) => left(a) - left(b))[0]
  )
}

/** The chosen one, while it is earned. Until the winnings are known, the choice is trusted. */
export function rewardInUse(
  kind: RewardKind,
  chosen: string | null,
  winnings?: Winnings,
): Reward | undefined {
  const reward = REWARDS.find((each) => each.kind === kind && each.id === chosen)
  return reward && (!winnings || isEarned(reward, winnings)) ? reward : undefined
}

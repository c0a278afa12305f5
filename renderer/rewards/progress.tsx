import type { JSX } from 'preact'
import { kindIdOf } from 'gemfall-core/internal/game'
import {
  type Reward,
  type RewardSource,
  type Winnings,
  wonTowards,
} from 'gemfall-core/internal/progress'
import type { Route } from '../state/routes.ts'
import { t } from '../text/text.ts'
import './rewards.css'

/** What the player is earning on this screen, if it is any one thing. */
export function sourceOf({ screen, props }: Route): RewardSource | undefined {
  if (screen === 'journey') return 'stars'
  if (screen === 'puzzle') return 'puzzles'
  if (screen !== 'results') return undefined
  const { deal } = props.game.replay
  if (deal.level?.number) return 'stars'
  if (kindIdOf(deal) === 'duel') return 'duels'
  return props.finished.summary.table ? 'medals' : undefined
}

/** Such as "3 more stars". */
export function describeLeft(reward: Reward, won: Winnings): string {
  const { need } = reward
  const { left, needs } = t().rewards
  const have = wonTowards(reward, won)
  if (need.source === 'medals')
    return (have > 0 ? left : needs).medals(need.count - have, t().medals.names[need.medal])
  return (have > 0 ? left : needs)[need.source](need.count - have)
}

/** The words beside it say the same. */
export function RewardBar({ share }: { share: number }): JSX.Element {
  return <span class="reward-bar" style={{ '--share': share }} />
}

export function shareOf(reward: Reward, won: Winnings): number {
  return wonTowards(reward, won) / reward.need.count
}

import type { JSX } from 'preact'
import { medalRank } from 'gemfall-core/internal/engine'
import {
  type Reward,
  type RewardKind,
  type Winnings,
  isEarned,
  wonTowards,
} from 'gemfall-core/internal/progress'
import type { ModeId } from 'gemfall-core/internal/rules'
import { startMode } from '../../play/start-game.ts'
import { RewardBar, shareOf } from '../../rewards/progress.tsx'
import { Sample } from '../../rewards/sample.tsx'
import { worn } from '../../rewards/wear.ts'
import { go } from '../../state/routes.ts'
import { look } from '../../state/settings.ts'
import { t } from '../../text/text.ts'

/** With no reward, it is the one of its kind that everybody has. */
export interface Item {
  readonly kind: RewardKind
  readonly reward: Reward | undefined
}

/** Every colour and every special. */
const SHOWCASE = '1 4 2 6 3/5 2+ 7 1 4/3 6 * 5 2/7 1 4 3! 6/2 5 3 7 1'
/** The quickest first. */
const WITH_MEDALS: readonly ModeId[] = ['blitz', 'gemmatch', 'collapse', 'classic']
const SCREENS = { stars: 'journey', puzzles: 'puzzles', duels: 'duel' } as const

export function nameOf({ kind, reward }: Item): string {
  const { names, plain } = t().rewards
  return reward ? names[reward.id] : plain[kind]
}

export function describeNeed({ need }: Reward): string {
  const { needs } = t().rewards
  return need.source === 'medals'
    ? needs.medals(need.count, t().medals.names[need.medal])
    : needs[need.source](need.count)
}

/** The press that leads to where it is earned. */
function wayTo({ need }: Reward, won: Winnings): { label: string; take: () => unknown } {
  const { rewards, modes } = t()
  if (need.source !== 'medals')
    return { label: rewards.ways[need.source], take: () => go(SCREENS[need.source], {}) }
  const mode =
    WITH_MEDALS.find((each) => medalRank(won.medals[each]) < medalRank(need.medal)) ?? 'blitz'
  return { label: rewards.ways.medals(modes[mode].title), take: () => startMode(mode) }
}

interface Props {
  readonly item: Item
  readonly won: Winnings
  readonly onUse: () => void
}

/** One reward on a board, with whatever of the other kind is in use, and what it takes. */
export function Preview({ item, won, onUse }: Props): JSX.Element {
  const { rewards } = t()
  const { kind, reward } = item
  const shown = { gemSet: worn.gemSet.value, boardStyle: worn.boardStyle.value, [kind]: reward }
  const locked = reward && !isEarned(reward, won) ? reward : undefined
  const isWorn = worn[kind].value === reward
  const way = locked ? wayTo(locked, won) : { label: rewards.use, take: onUse }
  const isHidden = kind === 'boardStyle' && reward && look.value.highContrast
  return (
    <section class="reward-preview card" aria-label={rewards.preview}>
      <div class="showcase">
        <Sample rows={SHOWCASE} rim={0.25} gems={shown.gemSet} board={shown.boardStyle} />
      </div>
      <div class="reward-about" aria-live="polite">
        <h2>{nameOf(item)}</h2>
        <p>{isHidden ? rewards.highContrast : rewards.about[reward?.id ?? kind]}</p>
        {reward && (
          <>
            <p class="reward-need">
              <b>{describeNeed(reward)}</b>
              <span>{rewards.soFar(wonTowards(reward, won), reward.need.count)}</span>
            </p>
            <RewardBar share={shareOf(reward, won)} />
            {locked && <p>{rewards.how[locked.need.source]}</p>}
          </>
        )}
      </div>
      <button
        class={isWorn ? 'button' : 'button primary'}
        aria-disabled={isWorn}
        onClick={() => isWorn || way.take()}
      >
        {isWorn ? rewards.inUse : way.label}
      </button>
    </section>
  )
}

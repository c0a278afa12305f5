import type { JSX } from 'preact'
import { REWARDS, nextReward } from 'gemfall-core/internal/progress'
import { go, route } from '../state/routes.ts'
import { t } from '../text/text.ts'
import { useLoad } from '../ui/use-load.ts'
import { earnedButNot, useTelling } from './news.ts'
import { RewardBar, describeLeft, shareOf, sourceOf } from './progress.tsx'
import { useFreshWinnings, winnings } from './winnings.ts'

/** The reward that is nearest, as one button that leads to the collection. */
export function NextReward(): JSX.Element {
  const { rewards } = t()
  useTelling(useFreshWinnings())
  // The menu shows this button, and its first frame need not wait for the picture.
  const samples = useLoad(() => import('./sample.tsx'))
  const won = winnings.value
  const next = won && nextReward(won, sourceOf(route.peek()))
  const unseen = won ? earnedButNot('seen', won).length : 0
  const news = unseen > 0 && rewards.newCount(unseen)
  const title = next ? rewards.next(rewards.names[next.id]) : rewards.title
  const line = won && (next ? describeLeft(next, won) : rewards.allEarned)
  return (
    <button
      class="card next-reward"
      aria-label={rewards.title}
      aria-description={[news, next && title, line].filter(Boolean).join('. ')}
      title={rewards.title}
      onClick={() => go('collection', {})}
    >
      <span class="reward-parts">
        <span class="reward-picture">
          {won && samples && <samples.RewardPicture reward={next ?? REWARDS.at(-1)} />}
        </span>
        <b>{title}</b>
        <b class="bare-name">{next ? rewards.names[next.id] : title}</b>
        <small>{line}</small>
        <RewardBar share={won ? (next ? shareOf(next, won) : 1) : 0} />
      </span>
      {news && <span class="tag">{news}</span>}
    </button>
  )
}

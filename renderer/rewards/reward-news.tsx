import type { JSX } from 'preact'
import { type Reward, nextReward } from 'gemfall-core/internal/progress'
import { sound } from '../sound/index.ts'
import { route } from '../state/routes.ts'
import { t } from '../text/text.ts'
import { visitState } from '../ui/visit-state.ts'
import { describeNews, useTelling } from './news.ts'
import { RewardBar, describeLeft, shareOf, sourceOf } from './progress.tsx'
import { RewardPicture } from './sample.tsx'
import { useFreshWinnings } from './winnings.ts'

/** After the sound of the game's own end. */
const CUE_MS = 900
const MOST_PICTURED = 3

const useNews = visitState<{ news: readonly Reward[] }>(() => ({ news: [] }))

/** After a game or a puzzle: what it has just earned, or else how near the next reward is. */
export function RewardNews(): JSX.Element {
  const { rewards } = t()
  const won = useFreshWinnings()
  const [{ news }, change] = useNews()
  useTelling(won, (told) => {
    change({ news: [...news, ...told] })
    sound.cue('star', CUE_MS)
  })
  const next = won && nextReward(won, sourceOf(route.peek()))
  const pictured = news.length > 0 ? news.slice(-MOST_PICTURED) : next ? [next] : []
  return (
    <p class={news.length > 0 ? 'reward-news just-won' : 'reward-news'}>
      {pictured.map((reward) => (
        <span key={reward.id} class="reward-picture">
          <RewardPicture reward={reward} />
        </span>
      ))}
      {news.length > 0 ? (
        <b>{describeNews(news)}</b>
      ) : (
        next && (
          <>
            <span>
              <b>{rewards.next(rewards.names[next.id])}</b> · {describeLeft(next, won)}
            </span>
            <RewardBar share={shareOf(next, won)} />
          </>
        )
      )}
    </p>
  )
}

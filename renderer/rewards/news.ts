import { useEffect } from 'preact/hooks'
import { REWARDS, type Reward, type Winnings, isEarned } from 'gemfall-core/internal/progress'
import { go } from '../state/routes.ts'
import { changeSettings, settings } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { toast } from '../ui/toasts.tsx'

const TOPIC = 'rewards'

/** A reward is `told` of once, and is new until it has been `seen` in the collection or in use. */
type Stage = 'told' | 'seen'

const noteOf = (stage: Stage, { id }: Reward): string => `reward ${stage}:${id}`

export function earnedButNot(stage: Stage, won: Winnings): Reward[] {
  const { taught } = settings.value
  return REWARDS.filter((each) => isEarned(each, won) && !taught.includes(noteOf(stage, each)))
}

function note(stages: readonly Stage[], rewards: readonly Reward[]): void {
  const notes = stages.flatMap((stage) => rewards.map((reward) => noteOf(stage, reward)))
  if (notes.length > 0)
    changeSettings({ taught: [...new Set([...settings.peek().taught, ...notes])] })
}

export function noteSeen(rewards: readonly Reward[]): void {
  note(['told', 'seen'], rewards)
}

export function describeNews(news: readonly Reward[]): string {
  const { earned, earnedMany, names } = t().rewards
  const [only, more] = news
  return only && !more ? earned[only.kind](names[only.id]) : earnedMany(news.length)
}

function use(reward: Reward): void {
  const { nowUsing, names } = t().rewards
  changeSettings({ [reward.kind]: reward.id })
  noteSeen([reward])
  toast(nowUsing(names[reward.id]))
}

function tell(news: readonly Reward[]): void {
  const { rewards } = t()
  const [only, more] = news
  const offer =
    only && !more
      ? { label: rewards.use, take: () => use(only) }
      : { label: rewards.seeThem, take: () => go('collection', {}) }
  note(['told'], news)
  toast(describeNews(news), 'screen', { topic: TOPIC, personal: true, offer })
}

/** Tells of all that is newly earned, in one notice. It is for screens where no move is being made. */
export function useTelling(won: Winnings | undefined, told?: (news: Reward[]) => void): void {
  useEffect(() => {
    const news = won ? earnedButNot('told', won) : []
    if (news.length === 0) return
    tell(news)
    told?.(news)
  }, [won])
}

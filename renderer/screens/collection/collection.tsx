import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import {
  REWARDS,
  type Reward,
  type RewardKind,
  type Winnings,
  isEarned,
  nextReward,
} from 'gemfall-core/internal/progress'
import { earnedButNot, noteSeen } from '../../rewards/news.ts'
import { RewardBar, shareOf } from '../../rewards/progress.tsx'
import { Sample } from '../../rewards/sample.tsx'
import { worn } from '../../rewards/wear.ts'
import { useFreshWinnings, winnings } from '../../rewards/winnings.ts'
import { sound } from '../../sound/index.ts'
import { changeSettings } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { Page } from '../../ui/page.tsx'
import { visitState } from '../../ui/visit-state.ts'
import { type Item, Preview, describeNeed, nameOf } from './preview.tsx'
import './collection.css'

const KINDS: readonly RewardKind[] = ['gemSet', 'boardStyle']

const useShown = visitState<{ shown?: Item }>(() => ({}))

interface CardProps {
  readonly item: Item
  readonly won: Winnings
  readonly isShown: boolean
  readonly isNew: boolean
  readonly onClick: () => void
}

function Card({ item, won, isShown, isNew, onClick }: CardProps): JSX.Element {
  const { rewards } = t()
  const { kind, reward } = item
  const locked = reward && !isEarned(reward, won) ? reward : undefined
  const isWorn = worn[kind].value === reward
  const line = locked ? describeNeed(locked) : isWorn ? rewards.inUse : rewards.use
  return (
    <button
      class={isShown ? 'button reward-card shown' : 'button reward-card'}
      aria-label={nameOf(item)}
      aria-description={locked ? `${rewards.locked}. ${line}` : isNew ? rewards.isNew : undefined}
      aria-pressed={locked ? undefined : isWorn}
      onClick={onClick}
    >
      <span class={`reward-sample ${kind}`}>
        {kind === 'gemSet' ? (
          <Sample rows="123/456" gems={reward} />
        ) : (
          <Sample rows=".2./1.3" rim={0.36} board={reward} gems={worn.gemSet.value} />
        )}
      </span>
      <b>{nameOf(item)}</b>
      <small>
        {(locked || isWorn) && <Icon name={locked ? 'lock' : 'check'} />} {line}
      </small>
      {locked && <RewardBar share={shareOf(locked, won)} />}
      {isNew && <span class="tag">{rewards.isNew}</span>}
    </button>
  )
}

function Shelves({ won }: { won: Winnings }): JSX.Element {
  const { rewards } = t()
  const [news, setNews] = useState<readonly Reward[]>([])
  const [{ shown: pressed }, change] = useShown()
  useEffect(() => {
    const unseen = earnedButNot('seen', won)
    setNews([...news, ...unseen])
    noteSeen(unseen)
  }, [won])
  const first = news.at(-1) ?? earnedButNot('seen', won).at(-1) ?? nextReward(won)
  const shown = pressed ?? { kind: first?.kind ?? 'gemSet', reward: first ?? worn.gemSet.value }
  const choose = (item: Item): void => {
    change({ shown: item })
    if (item.reward && !isEarned(item.reward, won)) return
    changeSettings({ [item.kind]: item.reward?.id ?? null })
    sound.cue('select')
  }
  return (
    <div class="reward-shelves">
      <Preview item={shown} won={won} onUse={() => choose(shown)} />
      <div>
        {KINDS.map((kind) => (
          <section key={kind} aria-labelledby={kind}>
            <h2 id={kind}>{rewards.kinds[kind]}</h2>
            <div class="reward-shelf">
              {[undefined, ...REWARDS.filter((each) => each.kind === kind)].map((reward) => (
                <Card
                  key={reward?.id ?? kind}
                  item={{ kind, reward }}
                  won={won}
                  isShown={shown.kind === kind && shown.reward === reward}
                  isNew={news.some((each) => each === reward)}
                  onClick={() => choose({ kind, reward })}
                />
              ))}
            </div>
          </section>
        ))}
      </div>
    </div>
  )
}

export function Collection(): JSX.Element {
  const { rewards } = t()
  useFreshWinnings()
  const won = winnings.value
  const earned = won && REWARDS.filter((reward) => isEarned(reward, won)).length
  return (
    <Page
      title={rewards.title}
      class="collection"
      tools={earned !== undefined && <p class="label">{rewards.count(earned, REWARDS.length)}</p>}
    >
      {won && <Shelves won={won} />}
    </Page>
  )
}

import type { JSX, RefObject } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import type { Medal } from 'gemfall-core/internal/engine'
import { kindRules, newDeal, tableKey } from 'gemfall-core/internal/game'
import type { ScoreTable } from 'gemfall-core/internal/progress'
import type { ModeId } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../../../electron/shared/contract.ts'
import { ModePicture } from '../../board/mode-pictures.tsx'
import { whileBusy } from '../../input/busy.ts'
import { continueGame, startMode } from '../../play/start-game.ts'
import { playerId } from '../../state/players.ts'
import { go } from '../../state/routes.ts'
import { settings } from '../../state/settings.ts'
import { describeDaily } from '../../text/describe.ts'
import { describeOptions } from '../../play/kinds/light.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { useLoad } from '../../ui/use-load.ts'
import './mode-card.css'
import './slim-card.css'

interface Props {
  readonly mode: ModeId
  /** `undefined` while they load. */
  readonly tables: readonly ScoreTable[] | undefined
  /** The player's best in each table. */
  readonly medals: Readonly<Record<string, Medal>> | undefined
  /** The player's, the one that was played last first. */
  readonly saves: readonly SavedGame[]
}

function chooseAmong(mode: ModeId): Promise<void> {
  return whileBusy(async () => (await import('../../share/unfinished.tsx')).showUnfinished(mode))
}

/** For a card's own button, which has the focus if its game was played last. */
function useStart(mode: ModeId): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null)
  useLayoutEffect(() => {
    if (mode === settings.peek().lastMode) button.current?.focus()
  }, [])
  return button
}

function Continue({
  mode,
  saves,
  id,
}: Pick<Props, 'mode' | 'saves'> & { id: string }): JSX.Element | null {
  const [saved] = saves
  if (!saved) return null
  return (
    <button
      class="button primary"
      aria-describedby={`${id} ${id}-saved`}
      onClick={() => (saves.length > 1 ? chooseAmong(mode) : continueGame(saved.game))}
    >
      <Icon name="play" />
      <span>{t().menu.continue}</span>
    </button>
  )
}

/** It has an opponent where the others have options and a best score. */
export function DuelCard({ mode, saves }: Props): JSX.Element {
  const { title, rule } = t().modes[mode]
  const parts = useLoad(() => import('./card-duel.tsx'))
  const id = useId()
  const start = useStart(mode)
  return (
    <div class={`card mode-card duel-card ${mode === settings.value.lastMode ? 'last' : ''}`}>
      <button
        ref={start}
        class="mode-start"
        aria-labelledby={id}
        aria-describedby={`${id}-rule ${id}-saved`}
        onClick={() => startMode(mode)}
      >
        <span id={id} class="mode-title">
          {title}
        </span>
        <span id={`${id}-rule`} class="mode-rule">
          {rule}
        </span>
        {parts && <parts.NextOpponent id={`${id}-saved`} saves={saves} />}
      </button>
      <div class="mode-foot">
        <Continue mode={mode} saves={saves} id={id} />
      </div>
    </div>
  )
}

export function ModeCard({ mode, tables, medals, saves }: Props): JSX.Element {
  const { modes, menu, review } = t()
  const [saved] = saves
  const { lastMode, options } = settings.value
  const deal = newDeal(mode, 0, options[mode])
  const words = modes[mode]
  const rule =
    deal.options.seconds === null && 'untimedRule' in words ? words.untimedRule : words.rule
  const { table, medals: hasBots } = kindRules(deal)
  const games =
    table && tables ? (tables.find(({ key }) => key === tableKey(deal))?.bests ?? []) : undefined
  const best = games?.find(({ owner }) => owner === playerId.value)?.score
  const won = medals?.[tableKey(deal) ?? ''] ?? null
  const parts = useLoad(() => import('./card-medals.tsx'))
  const id = useId()
  const start = useStart(mode)
  return (
    <div class={`card mode-card ${mode === lastMode ? 'last' : ''}`}>
      <button
        ref={start}
        class="mode-start"
        aria-labelledby={id}
        aria-describedby={`${id}-rule ${id}-standing`}
        onClick={() => startMode(mode)}
      >
        <span class="mode-picture">
          <ModePicture mode={mode} />
          {saved && (
            <span id={`${id}-saved`} class="mode-saved">
              {saved.game.daily ? describeDaily(saved.game.daily) : menu.saved(saved.score)}
              {saves.length > 1 && ` · ${review.andMore(saves.length - 1)}`}
            </span>
          )}
        </span>
        <span id={id} class="mode-title">
          {words.title}
        </span>
        <span id={`${id}-rule`} class="mode-rule">
          {rule}
        </span>
        <span id={`${id}-standing`} class="mode-standing">
          <span class={best === undefined ? 'mode-best none' : 'mode-best'}>
            {games && (best === undefined ? menu.noBest : menu.best(best))}
          </span>{' '}
          {parts && medals && <parts.NextMedal deal={deal} won={won} />}
        </span>
      </button>
      <div class="mode-foot">
        <Continue mode={mode} saves={saves} id={id} />
        <button
          class="button mode-options"
          title={menu.options}
          aria-describedby={id}
          onClick={() => go('options', { mode })}
        >
          <Icon name="sliders" />
          <span class="unseen">{menu.options} </span>
          {!saved && <span>{describeOptions(deal)}</span>}
        </button>
        {hasBots &&
          (parts && medals ? (
            <parts.RaceButton deal={deal} won={won} title={id} />
          ) : (
            <span class="mode-race" />
          ))}
      </div>
    </div>
  )
}

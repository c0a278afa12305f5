import type { JSX } from 'preact'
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
  const card = useRef<HTMLButtonElement>(null)
  useLayoutEffect(() => {
    if (mode === lastMode) card.current?.focus()
  }, [])
  return (
    <div class={`card mode-card ${mode === lastMode ? 'last' : ''}`}>
      <button
        ref={card}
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
        {saved && (
          <button
            class="button primary"
            aria-describedby={`${id} ${id}-saved`}
            onClick={() => (saves.length > 1 ? chooseAmong(mode) : continueGame(saved.game))}
          >
            {menu.continue}
          </button>
        )}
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

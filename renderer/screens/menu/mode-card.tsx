import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import type { Medal } from 'gemfall-core/internal/engine'
import { kindRules, newDeal, tableKey } from 'gemfall-core/internal/game'
import { MODES, type ModeId, sameOptions } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../../../electron/shared/contract.ts'
import { ModeGem, ModePicture } from '../../board/mode-pictures.tsx'
import { whileBusy } from '../../input/busy.ts'
import { describeOptions } from '../../play/kinds/light.ts'
import { startMode } from '../../play/start-game.ts'
import { playerId } from '../../state/players.ts'
import { settings } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { useLoad } from '../../ui/use-load.ts'
import type { Overview } from './overview.ts'
import { Tile } from './tile.tsx'
import { describeSaves, savesOf } from './waiting.ts'
import './mode-card.css'

export interface ModeProps {
  readonly mode: ModeId
  /** `undefined` while it loads. */
  readonly overview: Overview | undefined
  /** The player's best in each table. */
  readonly medals: Readonly<Record<string, Medal>> | undefined
}

/** `startMode` offers to continue the game that a new one would replace, but not a daily beside it. */
function start(mode: ModeId, saves: readonly SavedGame[]): Promise<void> {
  if (saves.length < 2 && !saves[0]?.game.daily) return startMode(mode)
  return whileBusy(async () => (await import('../../share/unfinished.tsx')).showUnfinished(mode))
}

interface Parts {
  readonly title: string
  /** Its rule; or its options, if the player has changed them. */
  readonly rule: string
  readonly best: number | undefined
  readonly medals: JSX.Element | undefined
  readonly waiting: string | undefined
  readonly onClick: () => void
}

function useParts({ mode, overview, medals }: ModeProps): Parts {
  const { title, rule } = t().modes[mode]
  const deal = newDeal(mode, 0, settings.value.options[mode])
  const table = kindRules(deal).table && overview?.tables.find(({ key }) => key === tableKey(deal))
  const saves = savesOf(mode, overview)
  const later = useLoad(() => import('./card-medals.tsx'))
  return {
    title,
    rule: sameOptions(deal.options, MODES[mode].defaults) ? rule : describeOptions(deal),
    best: table ? table.bests.find(({ owner }) => owner === playerId.value)?.score : undefined,
    medals: later && medals && (
      <later.NextMedal deal={deal} won={medals[tableKey(deal) ?? ''] ?? null} />
    ),
    waiting: describeSaves(saves),
    onClick: () => void start(mode, saves),
  }
}

export function ModeCard(props: ModeProps): JSX.Element {
  const { menu } = t()
  const { title, rule, best, medals, waiting, onClick } = useParts(props)
  const id = useId()
  return (
    <button
      class="card mode-card"
      aria-labelledby={id}
      aria-describedby={`${id}-rule ${id}-standing ${id}-saved`}
      onClick={onClick}
    >
      <span class="mode-picture">
        <ModePicture mode={props.mode} />
        <span id={`${id}-saved`} class="tag mode-saved">
          {waiting}
        </span>
      </span>
      <span id={id} class="mode-title">
        {title}
      </span>
      <span id={`${id}-rule`} class="mode-rule">
        {rule}
      </span>
      <span id={`${id}-standing`} class="mode-standing">
        <span class={best === undefined ? 'mode-best none' : 'mode-best'}>
          {props.overview && (best === undefined ? menu.noBest : menu.best(best))}
        </span>{' '}
        {medals}
      </span>
    </button>
  )
}

/** The same for a game that has a tile. It says what it is until it has a score to show. */
export function ModeTile(props: ModeProps): JSX.Element {
  const { title, rule, best, medals, waiting, onClick } = useParts(props)
  return (
    <Tile
      {...{ title, waiting, onClick }}
      tint={props.mode}
      picture={<ModeGem mode={props.mode} />}
    >
      {best === undefined ? (
        rule
      ) : (
        <>
          <b>{t().menu.best(best)}</b> {medals}
        </>
      )}
    </Tile>
  )
}

import type { JSX } from 'preact'
import { type Game, categoryOf, movesMade, wasPlayed } from 'gemfall-core/internal/game'
import type { ModeId } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../../electron/shared/contract.ts'
import { describeGivingUp, describeWaiting } from '../duel/describe.ts'
import {
  abandon,
  continueGame,
  countsForTheDay,
  describeAbandoning,
  startMode,
} from '../play/start-game.ts'
import { bridge } from '../state/bridge.ts'
import { playerId } from '../state/players.ts'
import { noteStoredChange } from '../state/stored.ts'
import { describeDaily } from '../text/describe.ts'
import { describeOptions, describeName, lightKindOf } from '../play/kinds/light.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { ask, showDialog } from '../ui/dialogs.tsx'
import { useLoad } from '../ui/use-load.ts'
import { KeptRow } from './kept-row.tsx'

function titleOf(saved: SavedGame): string {
  if (saved.scores) return describeWaiting(saved, playerId.peek())
  return t().data.game(describeName(saved.game.replay.deal), saved.score)
}

function describe({ daily, replay, playedAt }: Game): string {
  const { data, format } = t()
  const kind = lightKindOf(replay.deal)
  const about = kind.name?.(replay.deal) ? kind.title(replay.deal) : kind.subtitle?.(replay.deal)
  const deal = daily ? describeDaily(daily) : (about ?? describeOptions(replay.deal))
  return [deal, data.moves(movesMade(replay)), format.dateTime(playedAt)]
    .filter(Boolean)
    .join(' · ')
}

export async function giveUp(saved: SavedGame): Promise<void> {
  const { players, common } = t()
  const { game, scores } = saved
  const help =
    scores && wasPlayed(game)
      ? describeGivingUp(game, playerId.peek())
      : describeAbandoning(game, await countsForTheDay(game))
  const choices = [
    [common.cancel, false],
    [players.giveUp, true],
  ] as const
  if (!(await ask({ title: titleOf(saved), text: help, choices }))) return
  await abandon(game)
  noteStoredChange()
}

interface Props {
  readonly load: () => Promise<SavedGame[]>
  readonly first: readonly SavedGame[]
  readonly offersNew: boolean
  readonly answer: (wish: Game | 'new' | null) => void
}

function Unfinished({ load, first, offersNew, answer }: Props): JSX.Element {
  const { data, common, menu, players } = t()
  const saves = useLoad(load) ?? first
  return (
    <Dialog title={players.unfinished} wide onDismiss={() => answer(null)}>
      {saves.length === 0 && <p>{data.nothingHere}</p>}
      {saves.length > 0 && (
        <ul class="kept">
          {saves.map((saved) => (
            <KeptRow
              key={saved.game.id}
              title={titleOf(saved)}
              about={describe(saved.game)}
              actions={[
                [menu.continue, () => answer(saved.game)],
                [players.giveUp, () => giveUp(saved)],
              ]}
            />
          ))}
        </ul>
      )}
      <div class="buttons">
        {offersNew && (
          <button type="button" class="button" onClick={() => answer('new')}>
            {menu.newGame}
          </button>
        )}
        <button type="button" class="button" onClick={() => answer(null)}>
          {common.close}
        </button>
      </div>
    </Dialog>
  )
}

/** The player's unfinished games, or those of one mode and the way to a new one. */
export async function showUnfinished(mode?: ModeId): Promise<void> {
  const load = async (): Promise<SavedGame[]> =>
    (await bridge.call('savedGames')).filter(
      ({ game }) => !mode || categoryOf(game.replay.deal) === mode,
    )
  const first = await load()
  const chosen = await showDialog<Game | 'new'>((answer) => (
    <Unfinished {...{ load, first, answer }} offersNew={mode !== undefined} />
  ))
  if (chosen && chosen !== 'new') await continueGame(chosen)
  else if (chosen && mode) await startMode(mode)
}

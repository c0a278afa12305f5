import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { ownersOf, rungOf, seatName, seatsOf, sideOf } from 'gemfall-core/internal/game'
import { type Summary, journeyNumber } from 'gemfall-core/internal/progress'
import type { Deletion } from '../../electron/shared/contract.ts'
import { describeDuel } from '../duel/describe.ts'
import { bridge } from '../state/bridge.ts'
import { playerId, players } from '../state/players.ts'
import { noteStoredChange } from '../state/stored.ts'
import { describeName } from '../play/kinds/light.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { ask, showDialog } from '../ui/dialogs.tsx'
import { PlayerName, isolated } from '../ui/player-name.tsx'
import { Select } from '../ui/select.tsx'
import { toast } from '../ui/toasts.tsx'
import { DELETING, offerUndo, putBack } from '../ui/undo-deletion.ts'
import { useLoad } from '../ui/use-load.ts'
import { KeptRow } from './kept-row.tsx'

/** The list shows so many deletions at first, and so many more each time that it is asked to. */
const SHOWN = 20

function nameGame(game: Summary): string {
  if (game.scores) return describeDuel(game, sideOf(game, playerId.peek()))
  return t().data.game(describeName(game), game.score)
}

async function reportRefusal(text: string): Promise<void> {
  const { problems, common } = t()
  await ask({ title: problems.title, text, choices: [[common.ok, null]] })
}

export async function askToDelete(game: Summary): Promise<void> {
  const { data, common, journey, duelRecords, players: words } = t()
  if (rungOf(game) !== undefined) {
    const { keptTitle: title, keptHelp: text } = duelRecords
    await ask({ title, text, choices: [[common.ok, null]] })
    return
  }
  const isOwn = game.owner === playerId.peek()
  const [first = '', second = ''] = seatsOf(game).map((seat) => isolated(seatName(seat)))
  const ownTitle = isOwn ? data.deleteTitle : words.deleteTheirs(isolated(game.name))
  const text = [
    `${nameGame(game)}.`,
    game.won && journeyNumber(game) && journey.deleteHelp,
    data.deleteHelp,
  ]
  const agreed = await ask({
    title: ownersOf(game).length > 1 ? duelRecords.deleteForBoth(first, second) : ownTitle,
    text: text.filter(Boolean).join(' '),
    choices: [
      [common.cancel, false],
      [data.delete, true],
    ],
  })
  const deletion = agreed ? await bridge.call('deleteGame', game.id) : null
  if (deletion) await offerUndo(deletion, data.wereDeleted(1))
}

/** What a player has that a reset would delete. */
interface Holdings {
  readonly id: string
  readonly name: string
  readonly games: number
  readonly hasPuzzles: boolean
  readonly hasLadder: boolean
  /** They have duels that are another player's too, which it would not. */
  readonly hasShared: boolean
}

async function loadHoldings(): Promise<Holdings[]> {
  const history = await bridge.call('history')
  const all = players.peek().map(async ({ id, name }) => {
    const theirs = history.filter((game) => ownersOf(game).includes(id))
    const own = theirs.filter((game) => ownersOf(game).length === 1)
    return {
      id,
      name,
      games: own.length,
      hasPuzzles: Object.keys((await bridge.call('puzzleRecord', id)).seen).length > 0,
      hasLadder: own.some((game) => rungOf(game) !== undefined),
      hasShared: own.length < theirs.length,
    }
  })
  return Promise.all(all)
}

interface ResetProps {
  readonly everyone: readonly Holdings[]
  readonly answer: (player: string | null) => void
}

function ResetDialog({ everyone, answer }: ResetProps): JSX.Element {
  const { data, common, duelRecords } = t()
  const [chosen, setChosen] = useState(
    everyone.find(({ id }) => id === playerId.peek()) ?? everyone[0],
  )
  const { id = null, name = '', games = 0, hasPuzzles, hasLadder, hasShared } = chosen ?? {}
  return (
    <Dialog title={data.resetTitle} onDismiss={() => answer(null)}>
      {everyone.length > 1 && (
        <Select
          label={data.player}
          value={chosen}
          choices={everyone.map((each) => [each, isolated(each.name)])}
          onChange={setChosen}
        />
      )}
      <p aria-live="polite">
        {data.resetHelp(isolated(name), games)}
        {hasPuzzles && ` ${data.resetPuzzles}`}
        {hasLadder && ` ${duelRecords.resetLadder}`}
        {hasShared && ` ${duelRecords.sharedStay}`}
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => answer(null)}>
          {common.cancel}
        </button>
        <button type="button" class="button" onClick={() => answer(id)}>
          {data.reset}
        </button>
      </div>
    </Dialog>
  )
}

export async function askToReset(): Promise<void> {
  const { data, duelRecords } = t()
  const everyone = await loadHoldings()
  if (!everyone.some(({ games, hasPuzzles }) => games > 0 || hasPuzzles))
    return toast(
      everyone.some(({ hasShared }) => hasShared) ? duelRecords.sharedStay : data.nothingToReset,
    )
  const player = await showDialog<string>((answer) => <ResetDialog {...{ everyone, answer }} />)
  if (player === null) return
  const deletion = await bridge.call('resetPlayer', player)
  if (!deletion) return reportRefusal(data.notReset)
  const { games, puzzles } = deletion
  if (games + puzzles === 0) return toast(data.nothingToReset)
  await offerUndo(
    deletion,
    puzzles > 0 ? data.wereReset(nameDeletion(deletion)) : data.wereDeleted(games),
  )
}

function nameDeletion({ name, isPlayer, games, puzzles, latest, levels }: Deletion): string {
  const { data, format, players: words } = t()
  if (isPlayer) {
    const held = [data.games(games), ...(levels ? [data.levels(levels.length)] : [])]
    return words.withAll(isolated(name), held.join(', '))
  }
  const [level] = levels ?? []
  if (level !== undefined) return data.level(level && isolated(t().levels.name({ name: level })))
  if (latest && games + puzzles === 1) return nameGame(latest)
  return format.list([
    ...(games > 0 ? [data.games(games)] : []),
    ...(puzzles > 0 ? [data.puzzleRecords(puzzles)] : []),
  ])
}

async function askToErase(deletion: Deletion): Promise<void> {
  const { data, common } = t()
  const agreed = await ask({
    title: data.eraseTitle,
    text: data.eraseHelp(
      deletion.isPlayer
        ? nameDeletion(deletion)
        : `${isolated(deletion.name)}: ${nameDeletion(deletion)}`,
    ),
    choices: [
      [common.cancel, false],
      [data.erase, true],
    ],
  })
  if (!agreed) return
  const whole = await bridge.call('erase', deletion.id)
  noteStoredChange()
  if (whole) toast(data.wasErased, false, { topic: DELETING })
  else await reportRefusal(data.notErased)
}

function DeletedDialog({
  first,
  close,
}: {
  first: readonly Deletion[]
  close: () => void
}): JSX.Element {
  const { data, common, format } = t()
  const deletions = useLoad(() => bridge.call('deletions')) ?? first
  const [shown, setShown] = useState(SHOWN)
  return (
    <Dialog title={data.deleted} wide onDismiss={close}>
      <p>{deletions.length > 0 ? data.deletedHelp : data.nothingHere}</p>
      {deletions.length > 0 && (
        <ul class="kept">
          {deletions.slice(0, shown).map((deletion) => (
            <KeptRow
              key={deletion.id}
              title={nameDeletion(deletion)}
              about={
                <>
                  <PlayerName name={deletion.name} /> ·{' '}
                  {data.deletedAt(format.dateTime(deletion.at))}
                </>
              }
              actions={[
                [data.putBack, () => putBack(deletion)],
                [data.erase, () => askToErase(deletion)],
              ]}
            />
          ))}
        </ul>
      )}
      <div class="buttons">
        {deletions.length > shown && (
          <button type="button" class="button" onClick={() => setShown(shown + SHOWN)}>
            {data.showMore}
          </button>
        )}
        <button type="button" class="button primary" onClick={close}>
          {common.close}
        </button>
      </div>
    </Dialog>
  )
}

export async function showDeleted(): Promise<void> {
  const deletions = await bridge.call('deletions')
  await showDialog((answer) => <DeletedDialog first={deletions} close={() => answer(null)} />)
}

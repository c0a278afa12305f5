import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { type Summary, journeyNumber } from 'gemfall-core/internal/progress'
import type { Deletion } from '../../electron/shared/contract.ts'
import { bridge } from '../state/bridge.ts'
import { settings } from '../state/settings.ts'
import { noteStoredChange } from '../state/stored.ts'
import { describeTitle } from '../text/describe.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { ask, showDialog } from '../ui/dialogs.tsx'
import { PlayerName, isolated } from '../ui/player-name.tsx'
import { Select } from '../ui/select.tsx'
import { toast } from '../ui/toasts.tsx'
import { useLoad } from '../ui/use-load.ts'
import { KeptRow } from './kept-row.tsx'

const TOPIC = 'deleting'
/** The list shows so many deletions at first, and so many more each time that it is asked to. */
const SHOWN = 20

function nameGame(game: Summary): string {
  return t().data.game(describeTitle(game), game.score)
}

async function reportRefusal(): Promise<void> {
  const { data, problems, common } = t()
  await ask({ title: problems.title, text: data.notMoved, choices: [[common.ok, null]] })
}

async function putBack(deletion: string): Promise<void> {
  const whole = await bridge.call('putBack', deletion)
  noteStoredChange()
  if (whole) toast(t().data.wasPutBack, false, { topic: TOPIC })
  else await reportRefusal()
}

async function offerUndo(
  deleting: Promise<{ id: string; whole: boolean }>,
  message: string,
): Promise<void> {
  const { id, whole } = await deleting
  noteStoredChange()
  if (!whole) return reportRefusal()
  const offer = { label: t().data.putBack, take: () => putBack(id) }
  toast(message, 'screen', { topic: TOPIC, offer })
}

export async function askToDelete(game: Summary): Promise<void> {
  const { data, common } = t()
  const agreed = await ask({
    title: data.deleteTitle,
    text: `${nameGame(game)}. ${game.won && journeyNumber(game) ? `${t().journey.deleteHelp} ` : ''}${data.deleteHelp}`,
    choices: [
      [common.cancel, false],
      [data.delete, true],
    ],
  })
  if (agreed) await offerUndo(bridge.call('deleteGames', [game.id]), data.wereDeleted(1))
}

interface ResetProps {
  readonly games: readonly Summary[]
  readonly puzzlers: readonly string[]
  readonly answer: (chosen: { name: string } | null) => void
}

function ResetDialog({ games, puzzlers, answer }: ResetProps): JSX.Element {
  const { data, common } = t()
  const names = [...new Set([...games.map(({ name }) => name), ...puzzlers])]
  const [name, setName] = useState(
    names.find((each) => each === settings.value.name) ?? names[0] ?? '',
  )
  const theirs = games.filter((game) => game.name === name)
  return (
    <Dialog title={data.resetTitle} onDismiss={() => answer(null)}>
      {names.length > 1 && (
        <Select
          label={data.player}
          value={name}
          choices={names.map((each) => [each, isolated(each)])}
          onChange={setName}
        />
      )}
      <p aria-live="polite">
        {data.resetHelp(isolated(name), theirs.length)}
        {puzzlers.includes(name) && ` ${data.resetPuzzles}`}
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => answer(null)}>
          {common.cancel}
        </button>
        <button type="button" class="button" onClick={() => answer({ name })}>
          {data.reset}
        </button>
      </div>
    </Dialog>
  )
}

export async function askToReset(): Promise<void> {
  const { data } = t()
  const [games, puzzlers] = await Promise.all([
    bridge.call('history'),
    bridge.call('puzzlePlayers'),
  ])
  if (games.length + puzzlers.length === 0) return toast(data.nothingToReset)
  const chosen = await showDialog<{ name: string }>((answer) => (
    <ResetDialog games={games} puzzlers={puzzlers} answer={answer} />
  ))
  if (!chosen) return
  const { tries, rushes } = await bridge.call('puzzleRecord', chosen.name)
  const going = {
    games: games.filter(({ name }) => name === chosen.name).length,
    puzzles: tries.length + rushes.length,
  }
  const message =
    going.puzzles > 0 ? data.wereReset(nameDeletion(going)) : data.wereDeleted(going.games)
  await offerUndo(bridge.call('resetPlayer', chosen.name), message)
}

function nameDeletion({
  games,
  puzzles,
  latest,
}: Pick<Deletion, 'games' | 'puzzles' | 'latest'>): string {
  const { data, format } = t()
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
    text: data.eraseHelp(nameDeletion(deletion)),
    choices: [
      [common.cancel, false],
      [data.erase, true],
    ],
  })
  if (!agreed) return
  const whole = await bridge.call('erase', deletion.id)
  noteStoredChange()
  if (whole) toast(data.wasErased, false, { topic: TOPIC })
  else await reportRefusal()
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
                [data.putBack, () => putBack(deletion.id)],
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

import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Summary } from 'gemfall-core/internal/progress'
import type { Deletion } from '../../electron/shared/contract.ts'
import { bridge } from '../state/bridge.ts'
import { settings } from '../state/settings.ts'
import { noteStoredChange } from '../state/stored.ts'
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

function nameGame({ mode, score }: Summary): string {
  return t().data.game(t().modes[mode].title, score)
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

async function deleteGames(games: readonly Summary[]): Promise<void> {
  const { data } = t()
  const ids = games.map((game) => game.id)
  const { id, whole } = await bridge.call('deleteGames', ids)
  noteStoredChange()
  if (!whole) return reportRefusal()
  const offer = { label: data.putBack, take: () => putBack(id) }
  toast(data.wereDeleted(games.length), 'screen', { topic: TOPIC, offer })
}

export async function askToDelete(game: Summary): Promise<void> {
  const { data, common } = t()
  const agreed = await ask({
    title: data.deleteTitle,
    text: `${nameGame(game)}. ${data.deleteHelp}`,
    choices: [
      [common.cancel, false],
      [data.delete, true],
    ],
  })
  if (agreed) await deleteGames([game])
}

interface ResetProps {
  readonly games: readonly Summary[]
  readonly answer: (games: readonly Summary[] | null) => void
}

function ResetDialog({ games, answer }: ResetProps): JSX.Element {
  const { data, common } = t()
  const names = [...new Set(games.map(({ name }) => name))]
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
      <p aria-live="polite">{data.resetHelp(isolated(name), theirs.length)}</p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => answer(null)}>
          {common.cancel}
        </button>
        <button type="button" class="button" onClick={() => answer(theirs)}>
          {data.reset}
        </button>
      </div>
    </Dialog>
  )
}

export async function askToReset(): Promise<void> {
  const games = await bridge.call('history')
  if (games.length === 0) return toast(t().data.nothingToReset)
  const chosen = await showDialog<readonly Summary[]>((answer) => (
    <ResetDialog games={games} answer={answer} />
  ))
  if (chosen) await deleteGames(chosen)
}

function nameDeletion({ games, latest }: Deletion): string {
  return games === 1 ? nameGame(latest) : t().data.games(games)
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
                  <PlayerName name={deletion.latest.name} /> ·{' '}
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

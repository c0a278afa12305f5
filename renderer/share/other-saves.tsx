import type { JSX } from 'preact'
import type { OtherSave, SaveChoice, SavedGame } from '../../electron/shared/contract.ts'
import { bridge } from '../state/bridge.ts'
import { home, route } from '../state/routes.ts'
import { noteStoredChange } from '../state/stored.ts'
import { describeTitle } from '../text/describe.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { ask, showDialog } from '../ui/dialogs.tsx'
import { PlayerName } from '../ui/player-name.tsx'
import { toast } from '../ui/toasts.tsx'
import { useLoad } from '../ui/use-load.ts'
import { KeptRow } from './kept-row.tsx'

/** Leaving a game saves it, and no later save of it can then undo what is done to the saves. */
export function leaveGame(): void {
  if (route.peek().screen === 'game') home()
}

function describe({ game, score }: SavedGame): { title: string; about: JSX.Element } {
  const { data, format } = t()
  return {
    title: data.game(describeTitle(game.replay.deal), score),
    about: (
      <>
        <PlayerName name={game.name} /> · {data.moves(game.replay.moves.length)} ·{' '}
        {format.dateTime(game.playedAt)}
      </>
    ),
  }
}

async function choose({ key }: OtherSave): Promise<void> {
  await bridge.call('chooseSave', key)
  noteStoredChange()
}

async function discard(save: OtherSave): Promise<void> {
  const { data, common } = t()
  const agreed = await ask({
    title: data.eraseTitle,
    text: data.eraseHelp(describe(save).title),
    choices: [
      [common.cancel, false],
      [data.erase, true],
    ],
  })
  if (!agreed) return
  await bridge.call('discardOtherSave', save.key)
  noteStoredChange()
}

export async function askWhichSave({ here, other }: SaveChoice): Promise<void> {
  const { data } = t()
  const takeOther = await showDialog<boolean>((answer) => (
    <Dialog title={data.whichSave} wide onDismiss={() => answer(false)}>
      <p>{data.whichSaveHelp}</p>
      <ul class="kept">
        <KeptRow {...describe(here)} actions={[[data.keepMine, () => answer(false)]]} />
        <KeptRow {...describe(other)} actions={[[data.takeBackups, () => answer(true)]]} />
      </ul>
    </Dialog>
  ))
  if (takeOther) await choose(other)
}

function OtherSaves({
  first,
  close,
}: {
  first: readonly OtherSave[]
  close: () => void
}): JSX.Element {
  const { data, common } = t()
  const saves = useLoad(() => bridge.call('otherSaves')) ?? first
  const take = async (save: OtherSave): Promise<void> => {
    await choose(save)
    close()
    toast(data.saveChosen)
  }
  return (
    <Dialog title={data.otherSaves} wide onDismiss={close}>
      <p>{saves.length > 0 ? data.otherSavesHelp : data.nothingHere}</p>
      {saves.length > 0 && (
        <ul class="kept">
          {saves.map((save) => (
            <KeptRow
              key={save.key}
              {...describe(save)}
              actions={[
                [data.useSave, () => take(save)],
                [data.erase, () => discard(save)],
              ]}
            />
          ))}
        </ul>
      )}
      <div class="buttons">
        <button type="button" class="button primary" onClick={close}>
          {common.close}
        </button>
      </div>
    </Dialog>
  )
}

export async function showOtherSaves(): Promise<void> {
  leaveGame()
  const saves = await bridge.call('otherSaves')
  await showDialog((answer) => <OtherSaves first={saves} close={() => answer(null)} />)
}

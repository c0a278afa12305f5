import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { cleanName, ownersOf } from 'gemfall-core/internal/game'
import type { Player } from '../../electron/shared/player.ts'
import { bridge } from '../state/bridge.ts'
import { followHousehold, players } from '../state/players.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { ask, showDialog } from '../ui/dialogs.tsx'
import { Switch } from '../ui/fields.tsx'
import { isolated } from '../ui/player-name.tsx'
import { Select } from '../ui/select.tsx'
import { toast } from '../ui/toasts.tsx'
import { offerUndo } from '../ui/undo-deletion.ts'
import { FacePicker } from './face-picker.tsx'
import { NameField, isTooLong, namesake } from './name-field.tsx'

type Edit = Omit<Player, 'id'> | 'merge' | 'remove'

function Editor({ of, answer }: { of: Player; answer: (edit: Edit | null) => void }): JSX.Element {
  const { players: words, common } = t()
  const [name, setName] = useState(of.name)
  const [face, setFace] = useState(of.face)
  const [gentle, setGentle] = useState(of.gentle)
  const known = namesake(name)
  const taken = known && known.id !== of.id ? words.taken(isolated(known.name)) : undefined
  const submit = () => taken || isTooLong(name) || answer({ name: cleanName(name), face, gentle })
  return (
    <Dialog title={words.editTitle} wide onDismiss={() => answer(null)} onSubmit={submit}>
      <NameField value={name} onInput={setName} help={words.renameHelp} error={taken} />
      <FacePicker face={face} onChange={setFace} />
      <div class="player-gentle">
        <Switch label={words.gentle} value={gentle} onChange={setGentle} />
        <p>{words.gentleHelp}</p>
      </div>
      <div class="buttons">
        <button class="button primary">{common.ok}</button>
        <button type="button" class="button" onClick={() => answer(null)}>
          {common.cancel}
        </button>
        {players.value.length > 1 && (
          <button type="button" class="button" onClick={() => answer('merge')}>
            {words.merge}
          </button>
        )}
        <button type="button" class="button" onClick={() => answer('remove')}>
          {words.remove}
        </button>
      </div>
    </Dialog>
  )
}

function Merger({
  of,
  answer,
}: {
  of: Player
  answer: (into: Player | null) => void
}): JSX.Element {
  const { players: words, common } = t()
  const others = players.value.filter(({ id }) => id !== of.id)
  const [id, setId] = useState(others[0]?.id)
  const into = others.find((each) => each.id === id) ?? null
  return (
    <Dialog title={words.mergeTitle(isolated(of.name))} onDismiss={() => answer(null)}>
      {others.length > 1 && (
        <Select
          label={words.mergeInto}
          value={id}
          choices={others.map((each) => [each.id, isolated(each.name)])}
          onChange={setId}
        />
      )}
      <p aria-live="polite">{words.mergeHelp(isolated(of.name), isolated(into?.name ?? ''))}</p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => answer(null)}>
          {common.cancel}
        </button>
        <button type="button" class="button" onClick={() => answer(into)}>
          {words.merge}
        </button>
      </div>
    </Dialog>
  )
}

async function merge(of: Player): Promise<boolean> {
  const { players: words, game } = t()
  const into = await showDialog<Player>((answer) => <Merger {...{ of, answer }} />)
  if (!into) return false
  const set = async (id: string | null): Promise<void> =>
    followHousehold(await bridge.call('mergePlayer', of.id, id))
  await set(into.id)
  const offer = { label: game.undo, take: () => set(null) }
  toast(words.merged(isolated(of.name), isolated(into.name)), 'screen', { topic: 'merging', offer })
  return true
}

async function remove({ id, name }: Player): Promise<boolean> {
  const { players: words, common, duelRecords } = t()
  const choices = [
    [common.cancel, false],
    [words.remove, true],
  ] as const
  const owners = (await bridge.call('history')).map(ownersOf)
  const hasShared = owners.some((both) => both.length > 1 && both.includes(id))
  const agreed = await ask({
    title: words.removeTitle(isolated(name)),
    text: hasShared ? `${words.removeHelp} ${duelRecords.sharedStay}` : words.removeHelp,
    choices,
  })
  const deletion = agreed ? await bridge.call('removePlayer', id) : null
  if (deletion) await offerUndo(deletion, words.removed(isolated(name)))
  return deletion !== null
}

/** A player who is `gone` has been merged or removed. */
export async function editPlayer(of: Player): Promise<'gone' | 'here'> {
  const edit = await showDialog<Edit>((answer) => <Editor {...{ of, answer }} />)
  if (typeof edit === 'string')
    return (await (edit === 'merge' ? merge(of) : remove(of))) ? 'gone' : 'here'
  if (edit) followHousehold(await bridge.call('changePlayer', of.id, edit))
  return 'here'
}

import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { cleanName } from 'gemfall-core/internal/game'
import { type Player, freeFace } from '../../electron/shared/player.ts'
import { bridge } from '../state/bridge.ts'
import { followHousehold, players } from '../state/players.ts'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { showDialog } from '../ui/dialogs.tsx'
import { isolated } from '../ui/player-name.tsx'
import { FacePicker } from './face-picker.tsx'
import { NameField, isTooLong, namesake } from './name-field.tsx'

type Self = Pick<Player, 'name' | 'face'>

interface Question {
  readonly title: string
  /** The label of the way out. */
  readonly decline: string
  readonly face: Self['face']
  /** What OK does if someone has that name. */
  readonly taken: (name: string) => string
}

/** What to say under a name that someone has. */
export function helpIfTaken(name: string, taken: Question['taken']): string | undefined {
  const known = name.trim() === '' ? undefined : namesake(name)
  return known && taken(isolated(known.name))
}

function Introduction(props: Question & { answer: (self: Self | null) => void }): JSX.Element {
  const { title, decline, taken, answer } = props
  const [name, setName] = useState('')
  const [face, setFace] = useState(props.face)
  const submit = () => isTooLong(name) || answer({ name: cleanName(name), face })
  return (
    <Dialog title={title} wide onDismiss={() => answer(null)} onSubmit={submit}>
      <NameField value={name} onInput={setName} help={helpIfTaken(name, taken)} />
      <FacePicker face={face} onChange={setFace} />
      <div class="buttons">
        <button class="button primary">{t().common.ok}</button>
        <button type="button" class="button" onClick={() => answer(null)}>
          {decline}
        </button>
      </div>
    </Dialog>
  )
}

function askSelf(question: Question): Promise<Self | null> {
  return showDialog<Self>((answer) => <Introduction {...question} answer={answer} />)
}

/** Gives whether someone was added, or chosen by their name. */
export async function addPlayer(title: string): Promise<boolean> {
  const { players: words, common } = t()
  const face = freeFace(players.peek().map((each) => each.face))
  const self = await askSelf({ title, decline: common.cancel, face, taken: words.isHere })
  // Only the first player may go without a name: a press too many would add one.
  if (!self || (self.name === '' && players.peek().length > 0)) return false
  const isNew = !namesake(self.name)
  const household = await bridge.call('playAs', self.name)
  const id = isNew && household.player?.id
  followHousehold(id ? await bridge.call('changePlayer', id, { face: self.face }) : household)
  return true
}

/** For someone who has played without a name. All that they did stays theirs. */
export async function namePlayer({ id, face }: Player): Promise<void> {
  const { players: words, lessons } = t()
  const self = await askSelf({
    title: words.yourName,
    decline: lessons.skip,
    face,
    taken: words.joins,
  })
  if (!self) return
  const known = self.name === '' ? undefined : namesake(self.name)
  followHousehold(
    await (known
      ? bridge.call('mergePlayer', id, known.id)
      : bridge.call('changePlayer', id, self)),
  )
}

import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { MAX_NAME_LENGTH, characters, cleanName } from 'gemfall-core/internal/game'
import { changeSettings, settings } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { Dialog } from './dialog.tsx'
import { showDialog } from './dialogs.tsx'
import { TextField } from './text-field.tsx'

function NameDialog({ answer }: { answer: (name: string | null) => void }): JSX.Element {
  const [name, setName] = useState(settings.value.name ?? '')
  const { menu, common } = t()
  const tooLong = characters(name.trim()).length > MAX_NAME_LENGTH
  return (
    <Dialog
      title={menu.whoIsPlaying}
      onDismiss={() => answer(null)}
      onSubmit={() => tooLong || answer(cleanName(name))}
    >
      <TextField
        label={menu.name}
        value={name}
        onInput={setName}
        help={menu.nameHelp}
        error={tooLong ? menu.nameTooLong(MAX_NAME_LENGTH) : null}
      />
      <div class="buttons">
        <button class="button primary">{common.ok}</button>
        <button class="button" type="button" onClick={() => answer(null)}>
          {common.cancel}
        </button>
      </div>
    </Dialog>
  )
}

/** Whether the player answered, even with nothing. */
export async function askName(): Promise<boolean> {
  const name = await showDialog<string | null>((answer) => <NameDialog answer={answer} />)
  if (name !== null) changeSettings({ name })
  return name !== null
}

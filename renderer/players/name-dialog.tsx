import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { cleanName } from 'gemfall-core/internal/game'
import { NameField, isTooLong } from './name-field.tsx'
import { t } from '../text/text.ts'
import { Dialog } from '../ui/dialog.tsx'
import { showDialog } from '../ui/dialogs.tsx'

interface Question {
  readonly title: string
  /** What to say under the name as it is typed. */
  readonly help: (name: string) => string | undefined
  readonly first: string
}

function NameDialog({
  title,
  help,
  first,
  answer,
}: Question & { readonly answer: (name: string | null) => void }): JSX.Element {
  const { common } = t()
  const [name, setName] = useState(first)
  const submit = (): void => {
    if (!isTooLong(name)) answer(cleanName(name))
  }
  return (
    <Dialog title={title} onDismiss={() => answer(null)} onSubmit={submit}>
      <NameField value={name} onInput={setName} help={help(name)} />
      <div class="buttons">
        <button class="button primary">{common.ok}</button>
        <button class="button" type="button" onClick={() => answer(null)}>
          {common.cancel}
        </button>
      </div>
    </Dialog>
  )
}

export function askForName(question: Question): Promise<string | null> {
  return showDialog<string>((answer) => <NameDialog {...question} answer={answer} />)
}

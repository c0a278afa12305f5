import type { ComponentChildren, JSX } from 'preact'
import { t } from '../text/text.ts'
import { Dialog } from './dialog.tsx'
import { showDialog } from './dialogs.tsx'
import './progress-dialog.css'

interface Props {
  readonly title: string
  /** From 0 to 1. */
  readonly share: number
  readonly cancel: () => void
  readonly children?: ComponentChildren
}

export function ProgressDialog({ title, share, cancel, children }: Props): JSX.Element {
  return (
    <Dialog title={title} onDismiss={cancel}>
      <div class="long-work">
        <progress aria-label={title} value={share} />
        {children}
      </div>
      <div class="buttons">
        <button type="button" class="button" onClick={cancel}>
          {t().common.cancel}
        </button>
      </div>
    </Dialog>
  )
}

/** Shows a dialog until the work has `ended`. Gives `false` if the player closed it first. */
export async function showUntil(
  ended: Promise<unknown>,
  render: (cancel: () => void) => JSX.Element,
): Promise<boolean> {
  const finished = await showDialog<true>((answer) => {
    void ended.then(() => answer(true))
    return render(() => answer(null))
  })
  return finished === true
}

import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { bridge } from '../state/bridge.ts'
import { t } from '../text/text.ts'
import { ProgressDialog, showUntil } from '../ui/progress-dialog.tsx'

const done = signal(0)
/** Set from the first word of an opening to the last, so that one that is cancelled stays hidden. */
let close: (() => void) | null = null

function Opening({ cancel }: { cancel: () => void }): JSX.Element {
  return <ProgressDialog title={t().viewer.opening} share={done.value} cancel={cancel} />
}

/** Shows how far main is with a long replay, until it says `null`. Closing that cancels it. */
export async function showOpening(share: number | null): Promise<void> {
  if (share === null) {
    close?.()
    close = null
    return
  }
  done.value = share
  if (close) return
  const ended = new Promise<void>((resolve) => (close = resolve))
  const finished = await showUntil(ended, (cancel) => <Opening cancel={cancel} />)
  if (!finished) await bridge.call('cancelOpening')
}

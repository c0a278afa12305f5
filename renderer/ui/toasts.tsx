import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { t } from '../text/text.ts'
import { IconButton } from './buttons.tsx'

const TOAST_MS = 3500

interface Toast {
  readonly text: string
  readonly stays: boolean
}

const toasts = signal<readonly Toast[]>([])

function dismiss(gone: Toast): void {
  toasts.value = toasts.value.filter((each) => each !== gone)
}

/** A message that does not interrupt. One that `stays` waits to be closed. */
export function toast(text: string, stays = false): void {
  const added = { text, stays }
  toasts.value = [...toasts.value.filter((each) => each.text !== text), added]
  if (!stays) setTimeout(() => dismiss(added), TOAST_MS)
}

export function Toasts(): JSX.Element {
  return (
    <div class="toasts" aria-live="polite">
      {toasts.value.map((each) => (
        <div
          key={each.text}
          class={each.stays ? 'toast notice' : 'toast'}
          role={each.stays ? 'alert' : undefined}
        >
          <span>{each.text}</span>
          {each.stays && (
            <IconButton icon="close" label={t().common.close} onClick={() => dismiss(each)} />
          )}
        </div>
      ))}
    </div>
  )
}

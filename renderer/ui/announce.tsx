import { signal } from '@preact/signals'
import type { JSX } from 'preact'

const latest = signal({ text: '', count: 0 })
let gathered: string[] = []

/** Tells a screen reader. Whatever is said in one turn is read as one message. */
export function announce(text: string): void {
  if (gathered.push(text) > 1) return
  queueMicrotask(() => {
    latest.value = { text: gathered.join(' '), count: latest.value.count + 1 }
    gathered = []
  })
}

export function Announcements(): JSX.Element {
  const { text, count } = latest.value
  // A new element each time, so that the same words twice are read twice.
  return (
    <div class="unseen" aria-live="polite">
      <span key={count}>{text}</span>
    </div>
  )
}

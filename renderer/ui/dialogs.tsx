import { computed, signal } from '@preact/signals'
import { type ComponentChildren, Fragment, type JSX } from 'preact'
import type { Failure } from '../../electron/shared/contract.ts'
import { describeFailure } from '../text/describe.ts'
import { t } from '../text/text.ts'
import { Dialog } from './dialog.tsx'

interface Shown {
  readonly key: number
  readonly draw: () => ComponentChildren
  readonly dismiss: () => void
}

const open = signal<readonly Shown[]>([])
let opened = 0

export const hasDialog = computed(() => open.value.length > 0)

/** Shows a `<Dialog>` until it calls `answer`. Gives `null` if it is dismissed. */
export function showDialog<T>(
  draw: (answer: (value: T | null) => void) => ComponentChildren,
): Promise<T | null> {
  return new Promise((resolve) => {
    const key = opened++
    const answer = (value: T | null) => {
      open.value = open.value.filter((each) => each.key !== key)
      resolve(value)
    }
    open.value = [...open.value, { key, draw: () => draw(answer), dismiss: () => answer(null) }]
  })
}

/** Cancels every open question, and waits until whatever asked it has given up. */
export async function dismissDialogs(): Promise<void> {
  if (!hasDialog.peek()) return
  for (const { dismiss } of open.peek()) dismiss()
  await new Promise((resolve) => setTimeout(resolve))
}

interface Question<T> {
  readonly title: string
  readonly text: ComponentChildren
  /** The first has the focus, so it should be the one that loses nothing. */
  readonly choices: readonly (readonly [label: string, value: T])[]
}

/** Gives `null` if the dialog is dismissed. */
export function ask<const T>({ title, text, choices }: Question<T>): Promise<T | null> {
  return showDialog<T | null>((answer) => (
    <Dialog title={title} onDismiss={() => answer(null)}>
      <p>{text}</p>
      <div class="buttons">
        {choices.map(([label, value], index) => (
          <button
            key={label}
            class={index === 0 ? 'button primary' : 'button'}
            onClick={() => answer(value)}
          >
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  ))
}

export function showFailure(failure: Failure): Promise<null> {
  const text = (
    <>
      <bdi class="source">{failure.source}</bdi>
      {describeFailure(failure)}
    </>
  )
  return ask({ title: t().problems.title, text, choices: [[t().common.ok, null]] })
}

export function Dialogs(): JSX.Element {
  return (
    <>
      {open.value.map(({ key, draw }) => (
        <Fragment key={key}>{draw()}</Fragment>
      ))}
    </>
  )
}

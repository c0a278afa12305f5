import type { ComponentChildren, JSX } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { crossBoundary } from '../input/actions.ts'

interface Props {
  readonly title: string
  readonly wide?: boolean
  /** Escape, or the gamepad's B. */
  readonly onDismiss: () => void
  /** Enter in a text box, or a button with no `type`. */
  readonly onSubmit?: () => void
  readonly children: ComponentChildren
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, wide, onDismiss, onSubmit, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null)
  const id = useId()
  useLayoutEffect(() => {
    const element = dialog.current
    crossBoundary()
    element?.showModal()
    element?.querySelector('input')?.select()
    element?.scrollTo(0, 0)
    return () => {
      crossBoundary()
      element?.close()
    }
  }, [])
  const instead = (handler?: () => void) => (event: Event) => {
    event.preventDefault()
    handler?.()
  }
  return (
    <dialog
      ref={dialog}
      class={wide ? 'wide' : undefined}
      aria-labelledby={id}
      onCancel={instead(onDismiss)}
    >
      <form onSubmit={instead(onSubmit)}>
        <h2 id={id}>{title}</h2>
        {children}
      </form>
    </dialog>
  )
}

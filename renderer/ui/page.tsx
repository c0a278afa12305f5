import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { back } from '../state/routes.ts'
import { t } from '../text/text.ts'
import { IconButton } from './buttons.tsx'

interface Props {
  readonly title: string
  readonly class?: string
  /** Controls beside the title. */
  readonly tools?: ComponentChildren
  readonly children: ComponentChildren
}

/** A screen with a title and a way back, whose body scrolls. */
export function Page({ title, class: name = '', tools, children }: Props): JSX.Element {
  const main = useRef<HTMLElement>(null)
  useLayoutEffect(() => main.current?.querySelector('button')?.focus(), [])
  return (
    <main class={`page ${name}`} ref={main}>
      <header>
        <IconButton icon="back" label={t().common.back} onClick={back} />
        <h1>{title}</h1>
        {tools}
      </header>
      <section class="scrolls" tabIndex={0} aria-label={title}>
        <div class="page-body">{children}</div>
      </section>
    </main>
  )
}

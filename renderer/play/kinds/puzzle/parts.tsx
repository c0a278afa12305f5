import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { back } from '../../../state/routes.ts'
import { t } from '../../../text/text.ts'
import { IconButton } from '../../../ui/buttons.tsx'
import { Icon } from '../../../ui/icon.tsx'
import type { LivePuzzle } from './live-puzzle.ts'
import { describeStage } from './words.ts'
import './puzzle.css'

/** A Rush's clock ends it in the midst of the player's presses, and a puzzle's last move may be doubled. */
export const GUARD_MS = { clock: 800, move: 300 }

interface Props {
  readonly title: string
  readonly onBack?: () => void
  /** A button beside the title. */
  readonly tool?: ComponentChildren
  /** They keep their place at the foot, however much there is to read above them. */
  readonly choices?: ComponentChildren
  readonly children: ComponentChildren
}

/** All that stands beside the board. */
export function Panel({ title, onBack = back, tool, choices, children }: Props): JSX.Element {
  return (
    <div class="puzzle-panel">
      <div class="puzzle-notes">
        <header>
          <IconButton icon="back" label={t().common.back} onClick={onBack} />
          <h1>{title}</h1>
          {tool}
        </header>
        {children}
      </div>
      {choices}
    </div>
  )
}

/** A click then leaves the focus on the board, so that Space and Enter go on playing. */
export const leaveFocus = (event: MouseEvent): void => event.preventDefault()

/** How the puzzle stands, in words. */
export function Coach(props: {
  live: LivePuzzle
  corner?: ComponentChildren
  children?: ComponentChildren
}): JSX.Element {
  const { kind } = props.live.stage.value
  const [headline, detail] = describeStage(props.live)
  return (
    <div class="card coach" data-stage={kind}>
      <h2>
        {(kind === 'right' || kind === 'reply' || kind === 'solved') && <Icon name="check" />}
        {(kind === 'wrong' || kind === 'lost') && <Icon name="close" />} {headline}
      </h2>
      {detail && <p>{detail}</p>}
      {props.children}
      {props.corner && (
        <div class="corner" onMouseDown={leaveFocus}>
          {props.corner}
        </div>
      )}
    </div>
  )
}

/** What can be done once the board is no longer in play. The first takes the focus after a moment. */
export function Onward(props: {
  endedBy: keyof typeof GUARD_MS
  children: ComponentChildren
}): JSX.Element {
  const buttons = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      if (!document.activeElement?.matches('button'))
        buttons.current?.querySelector('button')?.focus()
    }, GUARD_MS[props.endedBy])
    return () => clearTimeout(timer)
  }, [])
  return (
    <div class="buttons" ref={buttons}>
      {props.children}
    </div>
  )
}

export function NextButtons(props: { onNext?: () => void; onAgain?: () => void }): JSX.Element {
  const { puzzles } = t()
  return (
    <>
      <button class="button primary" onClick={props.onNext}>
        {puzzles.next} <Icon name="next" />
      </button>
      <button class="button" onClick={props.onAgain}>
        {puzzles.again}
      </button>
    </>
  )
}

/** Holds the place of Next and Try again for words alone, so that a second click there costs nothing. */
export function Footnote({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="footnote">
      <div class="buttons" inert>
        <NextButtons />
      </div>
      <p class="aside">{children}</p>
    </div>
  )
}

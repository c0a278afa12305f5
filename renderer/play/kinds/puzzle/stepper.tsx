import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { type Action, useActions } from '../../../input/actions.ts'
import { t } from '../../../text/text.ts'
import { Icon } from '../../../ui/icon.tsx'
import type { LivePuzzle } from './live-puzzle.ts'

type Way = -1 | 1

/** Left and right step wherever they have no other button to lead to. */
function wayOf(action: Action): Way | null {
  if (action.kind === 'undo') return -1
  if (action.kind === 'redo') return 1
  if (action.kind !== 'move' || action.row !== 0) return null
  const way = action.col < 0 ? -1 : 1
  const focused = document.activeElement?.closest('button')
  return !focused || focused.matches(way < 0 ? '.solution-steps *, .primary' : '.solution-steps *')
    ? way
    : null
}

/** Back and on through the solution, a move at a time. */
export function Stepper({ live }: { live: LivePuzzle }): JSX.Element {
  const { puzzles, puzzleHistory } = t()
  const { back, on, start, move } = puzzleHistory.steps
  const group = useRef<HTMLDivElement>(null)
  const { solution } = live
  const played = live.played.value
  const focus = (way: Way): void =>
    group.current?.querySelectorAll('button')[way < 0 ? 0 : 1]?.focus()
  useLayoutEffect(() => {
    if (live.isRewound) focus(1)
  }, [])
  useActions((action) => {
    const way = wayOf(action)
    if (!way) return false
    if (action.kind === 'move') focus(way)
    void live.stepThrough(way)
    return true
  })
  // A disabled button would drop the focus at each end.
  const button = (way: Way, label: string, isAtEnd: boolean): JSX.Element => (
    <button
      class="button"
      aria-label={label}
      title={label}
      aria-disabled={isAtEnd}
      onClick={() => void live.stepThrough(way)}
    >
      <Icon name={way < 0 ? 'back' : 'next'} />
    </button>
  )
  return (
    <div class="solution-steps" role="group" aria-label={puzzles.solution} ref={group}>
      {button(-1, back, played === 0)}
      <output>
        {played === 0 ? start : move(played, solution.length)}
        <span class="track">
          {solution.map((_, place) => (
            <i key={place} class={place < played ? 'spent' : undefined} />
          ))}
        </span>
      </output>
      {button(1, on, played === solution.length)}
    </div>
  )
}

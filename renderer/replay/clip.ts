import type { Mode, Move, State, Step } from 'gemfall-core/internal/rules'
import type { BoardView } from '../board/board-view.ts'
import { FrameLoop } from '../board/frame-loop.ts'
import { sound } from '../sound/index.ts'

const BETWEEN_MOVES_MS = 300

/** Some moves, made from a position at a game time. */
export interface Script {
  readonly mode: Mode
  readonly state: State
  readonly at: number
  readonly moves: readonly Move[]
  /** No wave after this time is shown. */
  readonly until?: number
  readonly silent?: boolean
}

type TimedStep = Step & { readonly at: number }

function stepsOf({ mode, moves, until = Infinity, ...start }: Script): TimedStep[] {
  const steps: TimedStep[] = []
  let { state, at } = start
  const take = (step: Step): void => {
    steps.push({ ...step, at })
    state = step.state
  }
  for (const move of moves) {
    const played = mode.play(state, move, at)
    if (!played.ok) break
    take(played.value)
    while (!state.settled && state.due !== null && state.due <= until) {
      at = Math.max(at, state.due)
      take(mode.tick(state))
    }
    const ends = played.value.events.map((event) => event.at + event.duration)
    at = Math.max(at, ...ends) + BETWEEN_MOVES_MS
  }
  return steps
}

/** Shows a board at rest, as it stood at that game time. */
export function showStill(view: BoardView, { board }: State, at: number): void {
  view.reset(board)
  view.draw(at)
}

/** Plays a script on the board. The function that it returns stops it, without `onEnd`. */
export function playClip(
  view: BoardView,
  script: Script,
  onEnd: () => void,
  speed = 1,
): () => void {
  let steps = stepsOf(script)
  const loop = new FrameLoop(script.at, (time) => {
    for (const { events, state } of steps.filter(({ at }) => at <= time)) {
      view.apply(events, state.board)
      if (!script.silent) sound.events(events, time, view.size)
    }
    steps = steps.filter(({ at }) => at > time)
    view.draw(time, steps.length > 0)
    if (steps.length > 0 || view.isBusy(time)) return time
    loop.stop()
    onEnd()
    return null
  })
  view.reset(script.state.board)
  view.grid.setBusy(true)
  loop.speed = speed
  loop.start()
  return () => loop.stop()
}

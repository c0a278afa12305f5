import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Cell } from 'gemfall-core/internal/board'
import type { Goal, WaveEvent } from 'gemfall-core/internal/rules'
import { GoalsFigure } from './goals.tsx'
import type { Round } from '../../round.ts'
import { reducedMotion } from '../../../state/settings.ts'

const FLIGHT_MS = 520
const GAP_MS = 45
/** For one goal in one wave. Any more ride along with the last. */
const MAX_FLIGHTS = 7

/** The cells from which a wave sends something to a goal. */
function sources(goal: Goal, { cleared, made, struck = [] }: WaveEvent): readonly { cell: Cell }[] {
  switch (goal.kind) {
    case 'collect':
      return cleared.filter(({ tile }) => tile.colour === goal.colour)
    case 'make':
    case 'fire':
      return (goal.kind === 'make' ? made : cleared).filter(
        ({ tile }) => tile.special === goal.special,
      )
    case 'remove':
      return goal.obstacle === 'frost' || goal.obstacle === 'cage'
        ? struck.filter(({ obstacle }) => obstacle === goal.obstacle)
        : cleared.filter(({ tile }) => tile.obstacle === goal.obstacle)
    default:
      return []
  }
}

/** Sends a copy of a goal's picture to it, from a cell of the board. */
function fly(round: Round, cell: Cell, picture: HTMLCanvasElement, delay: number): Animation {
  const board = round.view.grid.element.getBoundingClientRect()
  const goal = picture.getBoundingClientRect()
  const side = board.width / round.view.size.cols
  const copy = Object.assign(document.createElement('canvas'), {
    className: 'goal-flight',
    ariaHidden: 'true',
    width: picture.width,
    height: picture.height,
  })
  copy.getContext('2d')?.drawImage(picture, 0, 0)
  copy.style.width = `${goal.width}px`
  const x = board.left + (cell.col + 0.5) * side - goal.width / 2
  const y = board.bottom - (cell.row + 0.5) * side - goal.height / 2
  const scale = (0.8 * side) / goal.width
  const flight = document.body.appendChild(copy).animate(
    [
      { translate: `${x}px ${y}px`, scale, opacity: 0, easing: 'ease-out' },
      {
        translate: `${x}px ${y - side * 0.3}px`,
        scale,
        opacity: 1,
        offset: 0.25,
        easing: 'ease-in',
      },
      { translate: `${goal.left}px ${goal.top}px`, scale: 0.9, opacity: 1 },
    ],
    { duration: FLIGHT_MS, delay, fill: 'backwards' },
  )
  flight.addEventListener('finish', () => copy.remove())
  return flight
}

/** The goals, each of which counts down as what it asks for arrives. */
export function Goals({ round }: { round: Round }): JSX.Element {
  const { goals = [] } = round.state.value
  const onTheWay = useSignal(goals.map(() => 0))

  useLayoutEffect(() => {
    const flights = new Set<Animation>()
    let before = round.session.state.goals ?? []
    const add = (index: number, amount: number): void => {
      onTheWay.value = onTheWay.peek().map((each, at) => (at === index ? each + amount : each))
    }
    const send = (index: number, cells: readonly { cell: Cell }[]): void => {
      const picture = document.querySelectorAll<HTMLCanvasElement>('.panel .goals canvas')[index]
      if (!picture) return
      add(index, cells.length)
      for (const [turn, { cell }] of cells.slice(0, MAX_FLIGHTS).entries()) {
        const flight = fly(round, cell, picture, turn * GAP_MS)
        flights.add(flight)
        flight.addEventListener('finish', () => {
          flights.delete(flight)
          add(index, turn === MAX_FLIGHTS - 1 ? turn - cells.length : -1)
          picture.animate({ scale: [1.25, 1] }, 160)
        })
      }
    }
    const stop = round.listen({
      events(events) {
        const { goals: now = [] } = round.session.state
        const waves = events.filter((event) => event.kind === 'wave')
        for (const [index, goal] of now.entries()) {
          const gained = goal.done - (before[index]?.done ?? 0)
          if (gained > 0 && !reducedMotion.peek())
            send(index, waves.flatMap((wave) => sources(goal, wave)).slice(0, gained))
        }
        before = now
      },
    })
    return () => {
      stop()
      for (const flight of flights) flight.finish()
    }
  }, [round])

  return <GoalsFigure goals={goals} onTheWay={onTheWay.value} />
}

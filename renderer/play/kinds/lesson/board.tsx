import type { ComponentChildren, JSX } from 'preact'
import { type Move, type State, cellsOf, moveName } from 'gemfall-core/internal/rules'
import { MoveMarks } from '../../../board/move-marks.tsx'
import { PlayedBoard } from '../../played-board.tsx'
import { rulesetOf } from '../../rulesets/rulesets.ts'
import type { LiveLesson } from './live-lesson.ts'

const HAND =
  'M9 3.2a2 2 0 014 0V9a1.7 1.7 0 013 .6 1.7 1.7 0 013 .8 1.6 1.6 0 012.8 1.1V16c0 4-2.3 6.5-6 6.5h-1.5c-2.3 0-3.8-1-5-2.8L5.5 14c-1-1.7 1.1-3 2.4-1.6L9 13.7z'

/** The move outlined, and a hand that makes it. */
function Pointer({ state, move }: { state: State; move: Move }): JSX.Element {
  const [from, to = from] = cellsOf(move)
  const path = { '--col': from?.col, '--row': from?.row, '--to-col': to?.col, '--to-row': to?.row }
  return (
    <>
      <MoveMarks state={state} marks={[{ move, tone: 'best' }]} />
      <svg class="lesson-hand" style={path} viewBox="0 0 24 24" aria-hidden="true">
        <path d={HAND} />
      </svg>
    </>
  )
}

interface Props {
  readonly live: LiveLesson
  /** Laid over the gems. */
  readonly children?: ComponentChildren
}

export function LessonBoard({ live, children }: Props): JSX.Element {
  const { round } = live
  const { Overlay } = rulesetOf(round.session.deal)
  const state = round.state.value
  const [pointed, reply] = [live.pointed.value, live.reply.value]
  const choices = pointed ? [] : live.choices
  return (
    <div class="lesson-board">
      <PlayedBoard live={live}>
        <Overlay round={round} />
        {choices.map((move) => (
          <MoveMarks key={moveName(move)} state={state} marks={[{ move, tone: 'choice' }]} />
        ))}
        {reply && <MoveMarks state={state} marks={[{ move: reply, tone: 'played' }]} />}
        {pointed && <Pointer state={state} move={pointed} />}
        {children}
      </PlayedBoard>
    </div>
  )
}

import type { ComponentChildren, JSX } from 'preact'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import { isSolo } from 'gemfall-core/internal/puzzles'
import { Coordinates } from '../../../board/coordinates.tsx'
import { MoveMarks } from '../../../board/move-marks.tsx'
import { sightHeight } from '../../../board/sight.ts'
import { SpecialPicture } from '../../../board/special-pictures.tsx'
import { describeGoal } from '../../../text/describe-puzzle.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { PlayedBoard } from '../../played-board.tsx'
import type { LivePuzzle } from './live-puzzle.ts'
import { speakStage } from './words.ts'

function Marked({ live }: { live: LivePuzzle }): JSX.Element {
  const { move, cells = [], tone } = live.marks.value
  return (
    <>
      {move && <MoveMarks state={live.round.session.state} marks={[move]} />}
      {cells.map(({ col, row }) => (
        <i
          key={`${col} ${row}`}
          class={`ring on-dark ${tone}`}
          style={{ '--col': col, '--row': row }}
        />
      ))}
    </>
  )
}

function GoalLine({ live }: { live: LivePuzzle }): JSX.Element {
  const { puzzles } = t()
  const { puzzle, controls, round } = live
  const { goal, moves = 0 } = puzzle
  const played = live.played.value
  return (
    <div class="goal">
      <h2>
        {'special' in goal && <SpecialPicture special={goal.special} />}
        {describeGoal(puzzle)}
        {moves > 1 && isSolo(puzzle) && (
          <span class="pips" aria-hidden="true">
            {Array.from({ length: moves }, (_, index) => (
              <i key={index} class={index < played ? 'spent' : undefined} />
            ))}
          </span>
        )}
      </h2>
      <p>
        {isSolo(puzzle)
          ? puzzles.manners[controls.diagonals ? 'free' : round.session.mode.ruleset]
          : puzzles.duel.aim}
      </p>
    </div>
  )
}

interface Props {
  readonly live: LivePuzzle
  /** Hidden, so that a stopped clock gives no time to think. */
  readonly covered?: boolean
  /** Shown in the seal of a puzzle that is solved. */
  readonly children?: ComponentChildren
}

/** The goal, and under it the board. */
export function Table({ live, covered = false, children }: Props): JSX.Element {
  const { view } = live.round
  const { puzzle } = live
  const stage = live.stage.value
  const { cols, rows } = view.size

  useLayoutEffect(() => () => live.close(), [live])
  useEffect(() => {
    const words = speakStage(live)
    if (words) announce(words)
  }, [stage])

  return (
    <div class="puzzle-table" data-stage={stage.kind} data-covered={covered || undefined}>
      <GoalLine live={live} />
      <div
        class="puzzle-board"
        style={{ '--across': cols, '--down': rows + (view.sight ? sightHeight() : 0) }}
        onPointerDownCapture={() => live.hurry()}
      >
        <PlayedBoard live={live} covered={covered}>
          <Coordinates size={view.size} />
          <Marked live={live} />
          {stage.kind === 'solved' && (
            <div
              class={puzzle.goal.kind === 'clear' ? 'seal on-dark stays' : 'seal on-dark'}
              aria-hidden="true"
            >
              <span>
                <Icon name="check" />
              </span>
              {children}
            </div>
          )}
        </PlayedBoard>
      </div>
    </div>
  )
}

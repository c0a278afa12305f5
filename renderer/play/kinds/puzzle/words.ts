import { cellName, tileAt } from 'gemfall-core/internal/board'
import { type Puzzle, attemptEnding } from 'gemfall-core/internal/puzzles'
import { type Move, oneWayIn } from 'gemfall-core/internal/rules'
import { describeGoal } from '../../../text/describe-puzzle.ts'
import { t } from '../../../text/text.ts'
import type { LivePuzzle, Stage } from './live-puzzle.ts'

type Why = NonNullable<Extract<Stage, { kind: 'wrong' }>['why']>

function adviceFor({ kind, goal }: Puzzle): string {
  const { advice } = t().puzzles
  if (kind !== 'find') return advice[kind]
  if (goal.kind === 'make') return advice[goal.special]
  return goal.kind === 'pair' ? advice.pair : advice.chain
}

function describeFailure({ puzzle, played }: LivePuzzle, why: Why): string {
  const { puzzles, board } = t()
  const { reasons } = puzzles
  const { goal, moves = 0 } = puzzle
  const { cells, colour, line, reason, waves } = why
  if (reason === 'no-way') return reasons.noWay(moves - played.value - 1)
  if (reason === 'out-of-moves') {
    if (goal.kind === 'make') return reasons.notMade[goal.special]
    return goal.kind === 'combo' && waves > 0
      ? reasons.shortChain(waves, goal.count)
      : reasons.notMet
  }
  const left = colour
    ? reasons.stranded(board.colours[colour], cells.length)
    : reasons.stuck(cells.length)
  return line.length > 0 ? `${reasons.atBest} ${left}` : left
}

function describeMove({ round }: LivePuzzle, move: Move): string {
  const { swap, onto, pick } = t().puzzles.hints
  if (move.kind === 'pick') return pick(cellName(move.cell))
  const words = oneWayIn(round.session.state, [move]) ? onto : swap
  return words(cellName(move.from), cellName(move.to))
}

function describeHalfMove({ round }: LivePuzzle, move: Move): string {
  const { puzzles, board } = t()
  if (move.kind === 'swap') return puzzles.hints.gem(cellName(move.from))
  const colour = tileAt(round.session.state.board, move.cell)?.colour
  return colour ? puzzles.hints.colour(board.colours[colour]) : ''
}

/** What the coach says just now. */
export function describeStage(live: LivePuzzle): readonly [headline: string, detail: string] {
  const { puzzles, game } = t()
  const { stages } = puzzles
  const stage = live.stage.value
  const ending = attemptEnding(live.attempt.value)
  const { puzzle } = live
  switch (stage.kind) {
    case 'asking':
      return [stages.asking, adviceFor(puzzle)]
    case 'right':
      return [stages.right, ending ? '' : stages.goOn]
    case 'wrong':
      return [stages.wrong, stage.why ? describeFailure(live, stage.why) : '']
    case 'hint':
      return [
        game.hint,
        stage.whole ? describeMove(live, stage.move) : describeHalfMove(live, stage.move),
      ]
    case 'showing':
      return [puzzles.solution, '']
    case 'shown':
      return [stages.shown, '']
    case 'solved':
      if (ending === 'repeated') return [stages.solved, '']
      return [stages.solved, ending === 'helped' ? stages.withHelp : stages.firstTry]
    case 'lost':
      return [stages.wrong, '']
    case 'broken':
      return [stages.broken, '']
  }
}

/** For a screen reader, which is also told what the eye is shown on the board. */
export function speakStage(live: LivePuzzle): string {
  const { puzzles, speech } = t()
  const { puzzle, played } = live
  const stage = live.stage.value
  const [headline, detail] = describeStage(live)
  const shown = live.marks.value.move
  if (stage.kind === 'asking') return `${describeGoal(puzzle)}. ${detail}`
  if (stage.kind === 'lost') return ''
  if (stage.kind === 'showing') return shown ? describeMove(live, shown.move) : ''
  if (stage.kind === 'hint') return detail
  if (stage.kind === 'wrong' && stage.why) {
    const cells = stage.why.cells.map(cellName).join(', ')
    return [detail, cells && `(${cells})`, puzzles.stages.takenBack].filter(Boolean).join(' ')
  }
  const left = stage.kind === 'right' && puzzle.moves ? puzzle.moves - played.value : 0
  return `${headline} ${left > 0 ? speech.movesLeft(left) : detail}`.trim()
}

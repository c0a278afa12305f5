import { cellName, tileAt } from 'gemfall-core/internal/board'
import {
  type Puzzle,
  attemptEnding,
  isOwnSwap,
  isReply,
  isSolo,
  ownFirst,
} from 'gemfall-core/internal/puzzles'
import { type Move, type State, cellsOf, duelOf, oneWayIn } from 'gemfall-core/internal/rules'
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

/** Points come in tens, and a draw is no win. */
const LEAST_LEAD = 10

/** In a duel, how the solver stands. With only their own swap left, that is what it must score. */
export function describeNeed(puzzle: Puzzle, state: State): string {
  const { puzzles, duel } = t()
  const [own, rivals] = ownFirst(puzzle, duelOf(state).scores)
  const hasLastSwap =
    state.settled && state.movesLeft === 1 && isOwnSwap(puzzle, (puzzle.moves ?? 0) - 1)
  if (own > rivals) return duel.youLead(own - rivals)
  if (hasLastSwap) return puzzles.duel.need(rivals - own + LEAST_LEAD)
  return own < rivals ? puzzles.duel.behind(rivals - own) : duel.level
}

function nameMover(puzzle: Puzzle, played: number): string {
  const { you, rival } = t().puzzles.duel
  return isOwnSwap(puzzle, played) ? you : rival
}

export function describeOrder(puzzle: Puzzle, swapsLeft: number): string {
  const first = (puzzle.moves ?? 0) - swapsLeft
  const names = Array.from({ length: swapsLeft }, (_, place) => nameMover(puzzle, first + place))
  return t().puzzles.duel.inOrder(names.join(', '))
}

/** For a screen reader: all that a duel's card shows. */
function speakStanding({ puzzle, attempt }: LivePuzzle): string {
  if (isSolo(puzzle)) return ''
  const { state } = attempt.value
  const scores = t().puzzles.duel.scores(...ownFirst(puzzle, duelOf(state).scores))
  if (state.over) return scores
  return `${scores} ${describeNeed(puzzle, state)}. ${describeOrder(puzzle, state.movesLeft ?? 0)}.`
}

function describeDefeat(puzzle: Puzzle, { line, scores = [0, 0] }: Why): string {
  const { bestPlay, loses, draws } = t().puzzles.duel
  const [own, rivals] = ownFirst(puzzle, scores)
  const first = (puzzle.moves ?? 0) - line.length
  const swaps = line.map(
    (move, place) =>
      `${nameMover(puzzle, first + place)}\u00a0${cellsOf(move).map(cellName).join('\u00a0')}`,
  )
  const end = own === rivals ? draws(own) : loses(own, rivals)
  return line.length > 0 ? `${end} ${bestPlay(swaps.join(', '))}` : end
}

function describeSwap(move: Move, isRivals = true): string {
  const { swaps, yourBest } = t().puzzles.duel
  const [from = '', to = ''] = cellsOf(move).map(cellName)
  return (isRivals ? swaps : yourBest)(from, to)
}

function describeFailure({ puzzle, played }: LivePuzzle, why: Why): string {
  const { puzzles, board } = t()
  const { reasons } = puzzles
  const { goal, moves = 0 } = puzzle
  const { cells, colour, line, reason, waves } = why
  if (reason === 'outscored') return describeDefeat(puzzle, why)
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

function describeMove(state: State, move: Move): string {
  const { swap, onto, pick } = t().puzzles.hints
  if (move.kind === 'pick') return pick(cellName(move.cell))
  const words = oneWayIn(state, [move]) ? onto : swap
  return words(cellName(move.from), cellName(move.to))
}

function describeStep(live: LivePuzzle, place: number): string {
  const move = live.solution[place]
  if (!move) return ''
  return isReply(live.puzzle, place)
    ? describeSwap(move)
    : describeMove(live.after(place).state, move)
}

function describeHalfMove({ round }: LivePuzzle, move: Move): string {
  const { puzzles, board } = t()
  if (move.kind === 'swap') return puzzles.hints.gem(cellName(move.from))
  const colour = tileAt(round.session.state.board, move.cell)?.colour
  return colour ? puzzles.hints.colour(board.colours[colour]) : ''
}

/** The judge is ahead of the board by the defence. */
const awaitsReply = ({ attempt, played }: LivePuzzle): boolean =>
  played.value < attempt.value.played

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
      return [stages.right, ending || awaitsReply(live) ? '' : stages.goOn]
    case 'reply':
      return [stages.right, describeSwap(stage.move)]
    case 'replied':
      return [stages.asking, puzzles.duel.scored(stage.points)]
    case 'wrong':
      if (stage.swap) return [stages.wrong, describeSwap(stage.swap.move, stage.swap.isReply)]
      return [stages.wrong, stage.why ? describeFailure(live, stage.why) : '']
    case 'hint':
      return [
        game.hint,
        stage.whole
          ? describeMove(live.round.session.state, stage.move)
          : describeHalfMove(live, stage.move),
      ]
    case 'showing':
      return [puzzles.solution, describeStep(live, stage.place)]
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
  const sentences = (...all: string[]): string => all.filter(Boolean).join(' ')
  if (stage.kind === 'asking')
    return sentences(`${describeGoal(puzzle)}.`, speakStanding(live), detail)
  if (stage.kind === 'replied') return sentences(detail, speakStanding(live))
  if (stage.kind === 'lost') return ''
  if (stage.kind === 'shown' && !isSolo(puzzle)) return `${headline}. ${speakStanding(live)}`
  if (stage.kind === 'showing') return live.marks.value.move ? detail : ''
  if (stage.kind === 'hint' || stage.kind === 'reply') return detail
  if (stage.kind === 'wrong' && stage.swap) return detail
  if (stage.kind === 'wrong' && stage.why) {
    const cells = stage.why.cells.map(cellName).join(', ')
    return sentences(detail, cells && `(${cells})`, puzzles.stages.takenBack)
  }
  if (!isSolo(puzzle) && stage.kind !== 'wrong')
    return awaitsReply(live) ? headline : sentences(headline, detail, speakStanding(live))
  const left = stage.kind === 'right' && puzzle.moves ? puzzle.moves - played.value : 0
  return `${headline} ${left > 0 ? speech.movesLeft(left) : detail}`.trim()
}

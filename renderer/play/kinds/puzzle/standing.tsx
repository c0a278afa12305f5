import type { JSX } from 'preact'
import { isOwnSwap, ownFirst } from 'gemfall-core/internal/puzzles'
import { duelOf } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { Digits } from '../../../ui/figure.tsx'
import type { LivePuzzle } from './live-puzzle.ts'
import { describeNeed, describeOrder } from './words.ts'

/** A duel's two scores, what the solver needs, and whose each swap is. */
export function Standing({ live }: { live: LivePuzzle }): JSX.Element {
  const { puzzles, duel, duelReview, format } = t()
  const { you, rival, yourScore, rivalsScore } = puzzles.duel
  const { puzzle } = live
  const { moves = 0 } = puzzle
  const state = live.round.state.value
  const { movesLeft = 0, settled } = state
  const [own, rivals] = ownFirst(puzzle, duelOf(state).scores)
  const now = moves - movesLeft - Number(!settled)
  const scores = [
    [you, yourScore, own, true],
    [rival, rivalsScore, rivals, false],
  ] as const
  return (
    <div class="card standing">
      {scores.map(([name, label, score, isOwn]) => (
        <p key={label} class="side" data-own={isOwn}>
          <span aria-hidden="true">{name}</span>
          <output aria-label={label} aria-live="off">
            <Digits text={format.number(score)} />
          </output>
        </p>
      ))}
      <output class="need" aria-label={duelReview.lead} aria-live="off">
        {describeNeed(puzzle, state)}
      </output>
      <div
        class="order"
        role="img"
        aria-label={movesLeft > 0 ? describeOrder(puzzle, movesLeft) : duel.swapsLeft(0)}
      >
        <small>{duel.swapsLeft(moves - now)}</small>
        {Array.from({ length: moves }, (_, played) => (
          <span
            key={played}
            class={played < now ? 'spent' : played === now ? 'now' : undefined}
            data-own={isOwnSwap(puzzle, played)}
          >
            {isOwnSwap(puzzle, played) ? you : rival}
          </span>
        ))}
      </div>
    </div>
  )
}

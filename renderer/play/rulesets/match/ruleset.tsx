import type { JSX } from 'preact'
import { SPECIALS } from 'gemfall-core/internal/board'
import type { Figures } from 'gemfall-core/internal/progress'
import { type State, liveCombo } from 'gemfall-core/internal/rules'
import { PICTURES } from '../../../board/achievement-pictures.ts'
import { MiniBoard } from '../../../board/mini-board.tsx'
import { runJob } from '../../../engine/workers.ts'
import { t } from '../../../text/text.ts'
import { Figure } from '../../../ui/figure.tsx'
import type { Ruleset } from '../ruleset.ts'
import { Chain } from './chain.tsx'
import './combo.css'
import { SwapControls } from './controls.ts'
import { narrateSwaps } from './narration.ts'
import { review } from './review.ts'
import { EndRule, MatchRules } from './rules.tsx'

const times = (combo: number): string => (combo > 0 ? `×${combo}` : '–')

/** The combo of a chain that is over stays to be seen, marked as past: the next match pays ×1. */
function Combo({ state }: { state: State }): JSX.Element {
  const { game } = t()
  const { combo } = state
  const past = combo > 0 && liveCombo(state) === 0
  return (
    <Figure
      class={past ? 'combo past' : 'combo'}
      label={game.combo}
      value={times(combo)}
      beat={combo}
    >
      {past && <small>{game.chainOver}</small>}
    </Figure>
  )
}

function SpecialsMade({ figures: { made } }: { figures: Figures }): JSX.Element {
  const { statistics, board, format } = t()
  return (
    <Figure
      class="broad"
      label={statistics.specialsMade}
      value={format.number(made.line + made.bomb + made.wild)}
    >
      <small class="made">
        {SPECIALS.map((special) => (
          <span key={special} title={board.specials[special]}>
            <span class="gem" role="img" aria-label={board.specials[special]}>
              <MiniBoard board={PICTURES[special]} />
            </span>
            {format.number(made[special])}
          </span>
        ))}
      </small>
    </Figure>
  )
}

export const match: Ruleset = {
  realTime: true,
  greatCombo: 4,
  controls: (round) => new SwapControls(round),
  narrate: narrateSwaps,
  describeEnd: () => null,
  findHint: (deal, state, at, signal) =>
    runJob({ name: 'hint', input: { deal, state, at } }, signal),
  Overlay: Chain,
  BoardFigure: Combo,
  Rules: MatchRules,
  EndRule,
  Largest: ({ largest }) => (
    <Figure class="largest" label={t().results.largestCombo} value={times(largest)} />
  ),
  Totals: SpecialsMade,
  forWatching: (replay) => replay,
  review,
}

import { type SharedGame, checkReplay, seatsOf, sideOf } from 'gemfall-core/internal/game'
import type { Summary } from 'gemfall-core/internal/progress'
import { otherSide } from 'gemfall-core/internal/rules'
import { describeDuel, describeResult, describeScores, duelNotes } from '../../../duel/describe.ts'
import { SeatFace } from '../../../duel/seat-face.tsx'
import { t } from '../../../text/text.ts'
import type { RowParts } from '../kind.ts'

export function row(game: Summary, player: string): RowParts {
  const side = sideOf(game, player)
  const seats = seatsOf(game)
  return {
    emblem: (
      <span class="seats">
        <SeatFace seat={seats[side]} />
        <SeatFace seat={seats[otherSide(side)]} />
      </span>
    ),
    about: [t().modes.duel.title, ...duelNotes(game)].join(' · '),
    award: null,
    sides: {
      title: describeResult(game, side),
      scores: describeScores(game, side),
      name: describeDuel(game, side),
    },
  }
}

export function tellResult(game: SharedGame, player: string): string[] {
  const checked = checkReplay(game.replay)
  if (!checked.ok) return []
  const duel = { ...game, ...checked.value, headStart: game.replay.deal.headStart }
  return [describeDuel(duel, sideOf(game, player)), ...duelNotes(duel)]
}

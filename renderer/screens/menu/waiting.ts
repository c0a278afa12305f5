import { type Seat, categoryOf, seatsOf, sideOf } from 'gemfall-core/internal/game'
import { type ModeId, otherSide } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../../../electron/shared/contract.ts'
import { describeScores } from '../../duel/describe.ts'
import { playerId } from '../../state/players.ts'
import { describeDaily } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import type { Overview } from './overview.ts'

export function savesOf(mode: ModeId, overview: Overview | undefined): SavedGame[] {
  return overview?.saves.filter(({ game }) => categoryOf(game.replay.deal) === mode) ?? []
}

export function rivalIn({ game }: SavedGame): Seat {
  return seatsOf(game)[otherSide(sideOf(game, playerId.value))]
}

/** Where the first of these stands, and how many more there are. */
export function describeSaves([saved, ...more]: readonly SavedGame[]): string | undefined {
  if (!saved) return undefined
  const { menu, review } = t()
  const { game, scores, score } = saved
  const duel = scores && describeScores(saved, sideOf(game, playerId.value))
  const first = duel ?? (game.daily ? describeDaily(game.daily) : menu.saved(score))
  return more.length > 0 ? `${first} · ${review.andMore(more.length)}` : first
}

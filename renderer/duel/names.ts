import { type SharedGame, seatName, seatsOf } from 'gemfall-core/internal/game'
import type { Side } from 'gemfall-core/internal/rules'
import { t } from '../text/text.ts'

/** Someone nameless is the Player, as anywhere else. Two such go by their sides. */
export function nameOfSide(game: Pick<SharedGame, 'name' | 'versus'>, side: Side): string {
  const { common, duelReview } = t()
  const names = seatsOf(game).map(seatName)
  return names[side] || (names.some(Boolean) ? common.anonymous : duelReview.unnamed[side])
}

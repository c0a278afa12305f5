import { type SharedGame, seatName, seatsOf } from 'gemfall-core/internal/game'
import type { Side } from 'gemfall-core/internal/rules'
import { t } from '../text/text.ts'

export function nameOfSide(game: Pick<SharedGame, 'name' | 'versus'>, side: Side): string {
  return seatName(seatsOf(game)[side]) || t().duelReview.unnamed[side]
}

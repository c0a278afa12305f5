import { type Deal, POSITION_MOVES } from './deal.ts'

/** A level with half as many moves again, or without them. Any other deal is as it was. */
export function withGentleMoves(deal: Deal, gentle: boolean): Deal {
  if (!deal.level || deal.options.moves === undefined) return deal
  const { extraMoves: given = 0, ...level } = deal.level
  const own = deal.options.moves - given
  const extraMoves = gentle ? Math.min(Math.ceil(own / 2), POSITION_MOVES.max - own) : 0
  return {
    ...deal,
    options: { ...deal.options, moves: own + extraMoves },
    level: { ...level, ...(extraMoves > 0 && { extraMoves }) },
  }
}

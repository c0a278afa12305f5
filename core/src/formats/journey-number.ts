import { seedFromText } from '../base/rng.ts'
import { type Deal, tableKey } from '../game/deal.ts'
import { withGentleMoves } from '../game/gentle.ts'
import { JOURNEY_MARKS } from './journey-marks.ts'

/** Stands for all of a level and its place in the journey, on any seed. The marks are kept: never change it. */
export function journeyMark({ mode, options, level, goals }: Deal): number {
  const { number, name, rows, stars } = level ?? {}
  const aims = JSON.stringify(goals, ['kind', 'count', 'colour', 'special', 'obstacle'])
  const settings = tableKey({ mode, options, rules: 1 })
  return seedFromText(JSON.stringify([number, name, rows, stars, settings, aims]))
}

export function withoutNumber(deal: Deal): Deal {
  if (!deal.level) return deal
  const { number: _number, ...level } = deal.level
  return { ...deal, level }
}

/** Any file can claim a place in the journey. It keeps it only if that is, or was, this very level's. */
export function withTrueNumber(deal: Deal): Deal {
  if (deal.level?.number === undefined) return deal
  const { extraMoves = 0 } = deal.level
  const isFair = extraMoves === 0 || extraMoves === withGentleMoves(deal, true).level?.extraMoves
  const isKnown = JOURNEY_MARKS.includes(journeyMark(withGentleMoves(deal, false)))
  return isFair && isKnown ? deal : withoutNumber(deal)
}

import { seedFromText } from '../base/rng.ts'
import { type Deal, tableKey } from '../game/deal.ts'
import { withGentleMoves } from '../game/gentle.ts'
import { JOURNEY_MARKS } from './journey-marks.ts'
import { type LevelDraft, dealWithSeed } from './level-file/level-file.ts'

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

/** The place that this very level has, or had, among the first `count` of the journey. */
export function placeInJourney({ level, ...rest }: LevelDraft, count: number): number | undefined {
  const { stars } = level
  if (!stars) return undefined
  return Array.from({ length: count }, (_, index) => index + 1).find((number) => {
    const deal = dealWithSeed({ ...rest, level: { ...level, stars, number } }, 0)
    return JOURNEY_MARKS.includes(journeyMark(deal))
  })
}

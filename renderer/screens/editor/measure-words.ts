// What Measure says of its figures, and no more than they show.
import type { Measured } from 'gemfall-core/internal/engine'
import type { LevelDraft } from 'gemfall-core/internal/formats'
import { LEVEL_LIMITS } from 'gemfall-core/internal/workshop'
import { t } from '../../text/text.ts'

const OUT_OF = 10
/** With fewer, the share that `casual` wins is often a whole word off. */
const ENOUGH_TRIES = 50

/** Out of ten, or of the tries that there were if those are fewer. */
export function tally(share: number, tries: number): [won: number, of: number] {
  const of = Math.min(OUT_OF, tries)
  const won = Math.round(share * of)
  // Only never is none, and only always is all.
  return [share % 1 ? Math.min(of - 1, Math.max(1, won)) : won, of]
}

export function adviceOn({ colours }: LevelDraft, { hardness, offers, tries }: Measured): string[] {
  const { advice } = t().editor
  const { min, max } = LEVEL_LIMITS.colours
  const said = tries.casual < ENOUGH_TRIES ? [advice.rough] : []
  if (offers.length > 0) return hardness === 'unwon' ? [...said, advice.moreMoves] : said
  if (hardness === 'unwon' || hardness === 'very-hard')
    said.push(advice.askLess, ...(colours > min ? [advice.colourLess] : []))
  if (hardness === 'very-easy')
    said.push(advice.askMore, ...(colours < max ? [advice.colourMore] : []))
  return said
}

import { isWon } from 'gemfall-core/internal/rules'
import type { Mood } from '../../../sound/music.ts'
import { REGION_TUNES } from '../../../sound/region-pieces.ts'
import type { Round } from '../../round.ts'
import { lightLevel } from './light.ts'

const TENSE_MOVES = 5
/** A short level is not tense from its start. */
const TENSE_SHARE = 1 / 3

/** The piece of a level's scenery. */
export function levelMood({ session: { deal }, state }: Round): Mood {
  const scenery = lightLevel.scenery(deal)
  const piece = REGION_TUNES.find((name) => name === scenery) ?? 'cavern'
  const few = Math.min(TENSE_MOVES, (deal.options.moves ?? 0) * TENSE_SHARE)
  const tense = (state.value.movesLeft ?? Infinity) <= few && !isWon(state.value)
  return tense ? `${piece}Tense` : piece
}

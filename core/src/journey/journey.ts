import { type LevelFile, describeLevelProblem, readLevelFile } from '../formats/index.ts'
import { LEVEL_TEXTS } from './level-texts.ts'

export const LEVELS_IN_REGION = 10
export const LEVEL_COUNT: number = LEVEL_TEXTS.length
/** What each region brings, in order. */
export const REGIONS = ['hole', 'frost', 'rock', 'relic', 'cage', 'moss'] as const

/** The index into `REGIONS`. Levels count from 1. */
export function regionOf(number: number): number {
  return Math.floor((number - 1) / LEVELS_IN_REGION)
}

const read = new Map<number, LevelFile>()

/** From 1 to `LEVEL_COUNT`. Each is read when it is first asked for. */
export function journeyLevel(number: number): LevelFile {
  const known = read.get(number)
  if (known) return known
  const text = LEVEL_TEXTS[number - 1]
  if (text === undefined) throw new RangeError(`there is no level ${number}`)
  const found = readLevelFile(text)
  if (!found.ok) throw new RangeError(`level ${number}: ${describeLevelProblem(found.error)}`)
  const { stars, ...level } = found.value.level
  if (!stars) throw new RangeError(`level ${number} has no stars`)
  const file = { ...found.value, level: { number, ...level, stars } }
  read.set(number, file)
  return file
}

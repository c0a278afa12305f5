import type { LevelFile } from 'gemfall-core/internal/formats'
import { wholeNumber } from './arguments.ts'
import { loadLevel } from './input-files.ts'

/** A number is that level of the journey, and anything else a file. */
export async function findLevel(source: string): Promise<LevelFile> {
  if (!/^-?\d+$/.test(source)) return loadLevel(source)
  const { LEVEL_COUNT, journeyLevel } = await import('gemfall-core/internal/journey')
  return journeyLevel(wholeNumber('a level', source, { min: 1, max: LEVEL_COUNT }))
}

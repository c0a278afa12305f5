import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  JOURNEY_MARKS,
  type LevelFile,
  journeyMark,
  levelDeal,
} from 'gemfall-core/internal/formats'
import * as v from 'valibot'

/** From the root of the project. */
const LEVELS_FOLDER = 'core/levels'
export const WINS = 'core/src/journey/fixtures/wins.txt'
export const MEASURED = 'build/levels/measured.jsonl'
export const CHART = 'docs/journey-wins.svg'
const TEXTS_MODULE = 'core/src/journey/level-texts.ts'
const MARKS_MODULE = 'core/src/formats/journey-marks.ts'

/** In the journey's order. */
export function levelPaths(): string[] {
  const names = readdirSync(LEVELS_FOLDER).filter((name) => /^\d\d-.*\.txt$/.test(name))
  return names.toSorted().map((name) => join(LEVELS_FOLDER, name))
}

/** The core reads no files, so a module carries their text, without comments or padding. */
export function packedTexts(): string[] {
  return levelPaths().map((path) =>
    readFileSync(path, 'utf8')
      .split(/\r?\n/)
      .filter((line) => line.trim() !== '' && !line.startsWith('#'))
      .map((line) => line.trim().replaceAll(/ +/g, ' '))
      .join('\n'),
  )
}

export function writeTextsModule(): void {
  const texts = packedTexts().map((text) => `  \`${text}\`,\n`)
  const head = `// Written by build/levels/main.ts from ${LEVELS_FOLDER}: change those files, not this.`
  writeFileSync(
    TEXTS_MODULE,
    `${head}\nexport const LEVEL_TEXTS: readonly string[] = [\n${texts.join('')}]\n`,
  )
}

/** A mark is never taken out, so that a change to a level takes no star away. */
export function writeMarksModule(files: readonly LevelFile[]): void {
  const today = files.map((file, index) =>
    journeyMark(levelDeal({ ...file, level: { ...file.level, number: index + 1 } }, 0)),
  )
  const marks = [...new Set([...JOURNEY_MARKS, ...today])].join(', ')
  const head =
    '// Written by build/levels/main.ts: the mark of each level that the journey has, or has had.'
  writeFileSync(
    MARKS_MODULE,
    `${head}\nexport const JOURNEY_MARKS: readonly number[] = [${marks}]\n`,
  )
}

const MeasuredSchema = v.object({
  level: v.number(),
  moves: v.number(),
  wins: v.object({ random: v.number(), casual: v.number(), engine: v.number() }),
})

export function readMeasured(): v.InferOutput<typeof MeasuredSchema>[] {
  const lines = readFileSync(MEASURED, 'utf8').split(/\r?\n/).filter(Boolean)
  return lines.map((line) => v.parse(MeasuredSchema, JSON.parse(line)))
}

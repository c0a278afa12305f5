// Makes the bank of puzzles, the same each time, and rewrites core/src/bank/:
//   npx tsx build/generate/puzzle-bank.ts [KIND…]
import { writeFileSync } from 'node:fs'
import { Rng, seedFromText } from 'gemfall-core/internal/base'
import { checkDeal } from 'gemfall-core/internal/game'
import {
  PUZZLE_KINDS,
  type PuzzleKind,
  type RatedPuzzle,
  appraise,
  candidate,
  puzzleDeal,
  shapeOf,
  toBankLine,
} from 'gemfall-core/internal/puzzles'
import { inRoot } from '../project.mjs'

const LOWEST = 600
const BAND_WIDTH = 200
const BANDS = 9
const EACH_BAND = 112
/** No goal takes more of a band than this, or the commonest would take all. */
const GOAL_SHARE = 0.4

function bankOf(kind: PuzzleKind): RatedPuzzle[] {
  const rng = new Rng(seedFromText(`puzzles ${kind}`))
  const bands = Array.from({ length: BANDS }, (): RatedPuzzle[] => [])
  const taken = new Set<string>()
  const goalOf = ({ goal }: RatedPuzzle): string => ('special' in goal ? goal.special : goal.kind)
  for (let tried = 1; ; tried++) {
    const open = [...bands.keys()].filter((band) => (bands[band]?.length ?? 0) < EACH_BAND)
    if (open.length === 0) return bands.flat()
    if (tried % 10_000 === 0)
      console.error(kind, tried, bands.map(({ length }) => length).join(' '))
    const made = candidate(kind, rng, rng.pick(open) / (BANDS - 1))
    const appraisal = made && !checkDeal(puzzleDeal(made)) ? appraise(made) : null
    if (!appraisal?.worthSetting) continue
    const { puzzle } = appraisal
    const band = bands[Math.floor((puzzle.rating - LOWEST) / BAND_WIDTH)]
    const names = [puzzle.id, shapeOf(puzzle.board)]
    if (!band || band.length === EACH_BAND || names.some((name) => taken.has(name))) continue
    const alike = band.filter((other) => goalOf(other) === goalOf(puzzle))
    if (puzzle.goal.kind !== 'clear' && alike.length >= GOAL_SHARE * EACH_BAND) continue
    band.push(puzzle)
    for (const name of names) taken.add(name)
  }
}

const asked = process.argv.slice(2)
for (const kind of PUZZLE_KINDS.filter((each) => asked.length === 0 || asked.includes(each))) {
  const lines = bankOf(kind)
    .toSorted((a, b) => a.rating - b.rating)
    .map(toBankLine)
  writeFileSync(
    inRoot(`core/src/bank/${kind}.ts`),
    `// Written by build/generate/puzzle-bank.ts.\nexport const ${kind.toUpperCase()}: string = \`\n${lines.join('\n')}\n\`\n`,
  )
}

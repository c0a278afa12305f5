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

/** How many a band has, and the most of one sort, or the commonest would take all. */
interface Quota {
  readonly each: number
  alike(puzzle: RatedPuzzle): number
  sortOf(puzzle: RatedPuzzle): string | number | undefined
}

const anyMix: Quota = { each: 112, alike: () => Infinity, sortOf: () => '' }
const QUOTAS: Readonly<Record<PuzzleKind, Quota>> = {
  clear: anyMix,
  endgame: anyMix,
  find: {
    ...anyMix,
    alike: () => 45,
    sortOf: ({ goal }) => ('special' in goal ? goal.special : goal.kind),
  },
  // Each of the lower bands is within reach of only one length.
  duel: {
    each: 90,
    alike: ({ rating }) => (rating < 1400 ? Infinity : 60),
    sortOf: ({ moves }) => moves,
  },
}

function bankOf(kind: PuzzleKind): RatedPuzzle[] {
  const rng = new Rng(seedFromText(`puzzles ${kind}`))
  const bands = Array.from({ length: BANDS }, (): RatedPuzzle[] => [])
  const taken = new Set<string>()
  const quota = QUOTAS[kind]
  for (let tried = 1; ; tried++) {
    const open = [...bands.keys()].filter((band) => (bands[band]?.length ?? 0) < quota.each)
    if (open.length === 0) return bands.flat()
    if (tried % 2000 === 0) console.error(kind, tried, bands.map(({ length }) => length).join(' '))
    const made = candidate(kind, rng, rng.pick(open) / (BANDS - 1))
    const appraisal = made && !checkDeal(puzzleDeal(made)) ? appraise(made) : null
    if (!appraisal?.worthSetting) continue
    const { puzzle } = appraisal
    const band = bands[Math.floor((puzzle.rating - LOWEST) / BAND_WIDTH)]
    const names = [puzzle.id, shapeOf(puzzle.board)]
    if (!band || band.length === quota.each || names.some((name) => taken.has(name))) continue
    const alike = band.filter((other) => quota.sortOf(other) === quota.sortOf(puzzle))
    if (alike.length >= quota.alike(puzzle)) continue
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

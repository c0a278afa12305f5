// Works out the targets of the default options, and rewrites default-targets.ts:
//   npx tsx build/generate/medal-targets.ts
import { writeFileSync } from 'node:fs'
import {
  type Sample,
  type Targets,
  byMedal,
  medianTargets,
  sampleScores,
  sharedTargetsKey,
} from 'gemfall-core/internal/engine'
import { newDeal } from 'gemfall-core/internal/game'
import { DEFAULT_MOVES, MODE_IDS } from 'gemfall-core/internal/rules'

const OUTPUT = 'core/src/engine/bots/default-targets.ts'
const SAMPLE: Sample = { work: 400_000_000, most: 1001 }

const targets: Record<string, Targets> = {}
const firstScores: Record<string, Targets> = {}
const deals = MODE_IDS.flatMap((mode) => [
  newDeal(mode, 0),
  newDeal(mode, 0, { moves: DEFAULT_MOVES }),
])
for (const deal of deals) {
  const key = sharedTargetsKey(deal)
  if (!key) continue
  const scores = byMedal((bot) => sampleScores(deal, bot, SAMPLE))
  targets[key] = byMedal(medianTargets((bot) => scores[bot]))
  firstScores[key] = byMedal((bot) => scores[bot][0] ?? 0)
  console.log(
    key,
    targets[key],
    'from this many games:',
    byMedal((bot) => scores[bot].length),
  )
}
writeFileSync(
  OUTPUT,
  `// Written by build/generate/medal-targets.ts.
import type { Targets } from './medals.ts'

export const DEFAULT_TARGETS: Readonly<Record<string, Targets>> = ${JSON.stringify(targets)}

/** Each bot's score on the first seed, by which a test sees that the bots still play as they did. */
export const FIRST_SCORES: Readonly<Record<string, Targets>> = ${JSON.stringify(firstScores)}
`,
)

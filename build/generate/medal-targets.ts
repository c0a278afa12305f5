// Works out the targets of the default options, and rewrites default-targets.ts:
//   npx tsx build/generate/medal-targets.ts [MODE…]
// With modes named, the targets of the others are kept.
import { writeFileSync } from 'node:fs'
import {
  DEFAULT_TARGETS,
  FIRST_SCORES,
  type Sample,
  type Targets,
  byMedal,
  medianTargets,
  sampleScores,
  sharedTargetsKey,
} from 'gemfall-core/internal/engine'
import { checkDeal, newDeal } from 'gemfall-core/internal/game'
import { DEFAULT_MOVES, MODE_IDS, type ModeId } from 'gemfall-core/internal/rules'

const OUTPUT = 'core/src/engine/bots/default-targets.ts'
const SAMPLE: Sample = { work: 400_000_000, most: 1001 }
/** For a game that is hundreds of moves long. */
const LONG_SAMPLES: Partial<Record<ModeId, Sample>> = { classic: { ...SAMPLE, most: 201 } }

const named = process.argv.slice(2)
const modes = MODE_IDS.filter((mode) => named.length === 0 || named.includes(mode))
if (modes.length < named.length) throw new Error(`the modes are ${MODE_IDS.join(', ')}`)
const targets: Record<string, Targets> = named.length > 0 ? { ...DEFAULT_TARGETS } : {}
const firstScores: Record<string, Targets> = named.length > 0 ? { ...FIRST_SCORES } : {}
const deals = modes.flatMap((mode) => [
  newDeal(mode, 0),
  newDeal(mode, 0, { moves: DEFAULT_MOVES }),
])
for (const deal of deals) {
  const key = sharedTargetsKey(deal)
  if (!key || checkDeal(deal)) continue
  const scores = byMedal((bot) => sampleScores(deal, bot, LONG_SAMPLES[deal.mode] ?? SAMPLE))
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

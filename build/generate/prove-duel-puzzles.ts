// Proves every duel puzzle of the bank a second way, by the ordinary rules:
//   npx tsx build/generate/prove-duel-puzzles.ts
import { BANK } from 'gemfall-core/internal/bank'
import { misjudged } from '../../core/src/testing/puzzles.ts'

const duels = BANK.filter(({ duel }) => duel)
const faults = duels.flatMap((puzzle, place) => {
  if (place % 100 === 0) console.error(place, 'of', duels.length)
  return misjudged(puzzle).map((fault) => `${puzzle.id}: ${fault}`)
})
const seconds = Math.round(process.cpuUsage().user / 1e6)
console.log(
  [...faults, `${duels.length} puzzles, ${faults.length} faults, ${seconds} s of CPU`].join('\n'),
)
process.exitCode = Number(faults.length > 0)

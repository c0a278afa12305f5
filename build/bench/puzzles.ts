import { BANK } from 'gemfall-core/internal/bank'
import { Rng } from 'gemfall-core/internal/base'
import { botGame } from 'gemfall-core/internal/engine'
import { kindRules, newDeal, tableKey } from 'gemfall-core/internal/game'
import { PATIENCES, career } from 'gemfall-core/internal/progress'
import { PUZZLE_KINDS, type RatedPuzzle, findMisses, solves } from 'gemfall-core/internal/puzzles'
import { MODE_IDS } from 'gemfall-core/internal/rules'
import { median } from './median.ts'

const SEEDS = 10
const CAREER = 100
const BAND_WIDTH = 200
const BOT = { patience: 10, tries: 5 }

function showOrder(seeds: readonly number[]): void {
  console.log(`Ratings after ${CAREER} puzzles, on seeds 1 to ${seeds.length}`)
  const ratings = PATIENCES.map((patience) => {
    const own = seeds.map((seed) =>
      Math.round(career(BANK, patience, CAREER, new Rng(seed)).rating.rating),
    )
    const range = `${Math.min(...own)} to ${Math.max(...own)}`
    console.log(`  imagines ${patience} moves: median ${median(own)}, ${range}`)
    return own
  })
  const inOrder = seeds.filter((_, run) =>
    ratings.every((own, place) => (own[run] ?? 0) > (ratings[place - 1]?.[run] ?? -Infinity)),
  )
  console.log(`  all five in the right order: ${inOrder.length} of ${seeds.length}`)
}

function showBands(): void {
  console.log(
    `\nSolved by a bot that imagines ${BOT.patience} moves, in ${BOT.tries} tries at each`,
  )
  const rng = new Rng(1)
  const bandOf = ({ rating }: RatedPuzzle): number => rating - (rating % BAND_WIDTH)
  console.log(['rating', ...PUZZLE_KINDS].map((word) => word.padStart(9)).join(''))
  for (const least of new Set(BANK.map(bandOf))) {
    const shares = PUZZLE_KINDS.map((kind) => {
      const results = BANK.filter(
        (puzzle) => puzzle.kind === kind && bandOf(puzzle) === least,
      ).flatMap((puzzle) =>
        Array.from({ length: BOT.tries }, () => solves(puzzle, BOT.patience, rng)),
      )
      return `${((100 * results.filter(Boolean).length) / results.length).toFixed(0)}%`
    })
    console.log([`${least}`, ...shares].map((word) => word.padStart(9)).join(''))
  }
}

function showMisses(seeds: readonly number[]): void {
  console.log('\nMisses in the silver bot’s games, and the CPU time that a game’s search takes')
  const modes = MODE_IDS.filter((mode) => kindRules({ mode }).medals)
  const small = newDeal('collapse', 0, { cols: 8, rows: 6, colours: 3 })
  for (const deal of [...modes.map((mode) => newDeal(mode, 0)), small]) {
    const games = seeds.map((seed) => {
      const { replay } = botGame({ ...deal, seed }, 'silver')
      const start = process.cpuUsage()
      return { found: findMisses(replay).length, ms: process.cpuUsage(start).user / 1000 }
    })
    const found = games.reduce((sum, game) => sum + game.found, 0)
    const ms = median(games.map((game) => game.ms)).toFixed(0)
    console.log(`  ${tableKey(deal)}: ${found} in ${games.length} games, median ${ms} ms`)
  }
}

/** `npm run bench -- puzzles [SEEDS]` */
export async function run(args: string[]): Promise<void> {
  const count = Number(args[0] ?? SEEDS)
  if (!Number.isInteger(count) || count < 1) throw new Error(`${args[0]} is not a number of seeds`)
  const seeds = Array.from({ length: count }, (_, index) => index + 1)
  showOrder(seeds)
  showBands()
  showMisses(seeds)
}

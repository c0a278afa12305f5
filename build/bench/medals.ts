import { isDeepStrictEqual } from 'node:util'
import { Rng } from 'gemfall-core/internal/base'
import {
  MEDALS,
  type Medal,
  type Targets,
  botGame,
  byMedal,
  doRise,
  findPar,
  findTargets,
  medianBots,
  playByTheRules,
} from 'gemfall-core/internal/engine'
import { type Deal, checkReplay, newDeal, tableKey } from 'gemfall-core/internal/game'
import { DEFAULT_MOVES, MODES, type Range } from 'gemfall-core/internal/rules'
import { median } from './median.ts'
import { timed } from './timed.ts'

const SEEDS = 200
const RANDOM_OPTIONS = 12
const MATCH_MODES = ['gemmatch', 'blitz'] as const

function scoreOf(deal: Deal, bot: Medal): number {
  const checked = checkReplay(botGame(deal, bot).replay)
  if (!checked.ok) throw new Error(`the ${bot} bot broke the rules on seed ${deal.seed}`)
  return checked.value.score
}

function targetsOf(deal: Deal): Targets {
  const targets = findTargets(deal)
  if (!targets) throw new Error(`${tableKey(deal)} has no targets`)
  if (!doRise(targets)) throw new Error(`the targets of ${tableKey(deal)} do not rise`)
  return targets
}

function showShares(deal: Deal, seeds: readonly number[]): void {
  const targets = targetsOf(deal)
  const shares = MEDALS.map((bot) => {
    const won = seeds.filter((seed) => scoreOf({ ...deal, seed }, bot) >= targets[bot])
    return `${bot} ${targets[bot]}: ${((100 * won.length) / seeds.length).toFixed(1)}%`
  })
  console.log(`${tableKey(deal)}  ${shares.join(', ')}`)
}

function randomDeal(rng: Rng): Deal {
  const mode = rng.pick([...MATCH_MODES, 'collapse'] as const)
  const { cols, rows, colours, seconds, moves } = MODES[mode].limits
  const within = ({ min, max }: Range): number => min + rng.below(max - min + 1)
  const ending =
    seconds && moves && (rng.below(2) ? { seconds: within(seconds) } : { moves: within(moves) })
  const board = { cols: within(cols), rows: within(rows), colours: within(colours) }
  return newDeal(mode, rng.below(1e9), { ...board, ...ending })
}

const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`

/** Beside the same games by the rules; in Collapse, beside par alone. */
function showWait(deal: Deal): void {
  const [ms, targets] = timed(() => targetsOf(deal))
  const found = `${tableKey(deal)}  ${Object.values(targets).join(' < ')} in ${seconds(ms)}`
  if (deal.mode === 'collapse') {
    // A copy, as a deal's par is remembered.
    const [par] = timed(() => findPar({ ...deal }))
    return console.log(`${found}; par alone ${seconds(par)}`)
  }
  const [rules, expected] = timed(() => byMedal(medianBots(playByTheRules).targets(deal)))
  if (!isDeepStrictEqual(targets, expected))
    throw new Error(`${tableKey(deal)}: the two ways disagree`)
  console.log(`${found}; by the rules ${seconds(rules)}, ${(rules / ms).toFixed(1)}×`)
}

function showWaits(): void {
  console.log('Targets of random options, and of the largest, in CPU time')
  const rng = new Rng(1)
  const largest = [
    ...MATCH_MODES.map((mode) =>
      newDeal(mode, 1, { cols: 16, rows: 16, colours: 4, seconds: 600 }),
    ),
    newDeal('collapse', 1, { cols: 30, rows: 30, colours: 7 }),
  ]
  const random = Array.from({ length: RANDOM_OPTIONS }, () => randomDeal(rng))
  for (const deal of [...random, ...largest]) showWait(deal)
}

/** `npm run bench -- medals [SEEDS]`; with 0 seeds, the times alone. */
export async function run(args: string[]): Promise<void> {
  const count = Number(args[0] ?? SEEDS)
  if (!Number.isInteger(count) || count < 0) throw new Error(`${args[0]} is not a number of seeds`)
  showWaits()
  if (count === 0) return
  const seeds = Array.from({ length: count }, (_, index) => index + 1)
  console.log(`\nHow often each bot earns its own medal or better, on seeds 1 to ${count}`)
  for (const mode of MATCH_MODES) {
    showShares(newDeal(mode, 0), seeds)
    showShares(newDeal(mode, 0, { moves: DEFAULT_MOVES }), seeds)
  }
  console.log('\nThe same, with targets worked out on the spot')
  showShares(newDeal('blitz', 0, { cols: 7, rows: 7, seconds: 30 }), seeds)
  showShares(newDeal('gemmatch', 0, { seconds: 30 }), seeds)

  const dealt = seeds.slice(0, 40).map((seed) => targetsOf(newDeal('collapse', seed)))
  const medians = MEDALS.map((medal) => `${medal} ${median(dealt.map((each) => each[medal]))}`)
  console.log(`\nCollapse, the median target of ${dealt.length} deals: ${medians.join(', ')}`)
}

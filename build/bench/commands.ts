import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { JOURNEY_LENGTH } from 'gemfall-core/internal/progress'
import { root } from '../project.mjs'
import { userFolder } from '../setup/desktop.mjs'
import { type Command, commandOf } from './checkout.ts'
import { median } from './median.ts'

/** None has its targets in the table of the usual options. */
const NEW_OPTIONS = [
  '--mode blitz --size 16x16 --colours 4 --seconds 600',
  '--mode gemmatch --size 9x14 --colours 4 --moves 52',
  '--mode blitz --size 7x7 --seconds 30',
]

/** Each in seconds by the clock, from the start of its process. */
type Times = readonly number[]

function timeEach(commands: readonly Command[], args: readonly string[], input?: string): Times {
  const runs = commands.map((command) => {
    const start = performance.now()
    const printed = command(args, input)
    return { printed, seconds: (performance.now() - start) / 1000 }
  })
  if (new Set(runs.map(({ printed }) => printed)).size > 1)
    throw new Error(`the two checkouts disagree on "gemfall ${args.join(' ')}"`)
  return runs.map(({ seconds }) => seconds)
}

function show(what: string, [own = NaN, other]: Times): void {
  const beside = other ? ` against ${other.toFixed(2)} s, ${(other / own).toFixed(1)}×` : ''
  console.log(`${what}: ${own.toFixed(2)} s${beside}`)
}

function showLevels(commands: readonly Command[]): void {
  const levels = Array.from({ length: JOURNEY_LENGTH }, (_, index) => {
    const times = timeEach(commands, ['levels', String(index + 1)])
    show(`levels ${index + 1}`, times)
    return times
  })
  const medians = commands.map((_, which) => median(levels.map((times) => times[which] ?? NaN)))
  show('The median level', medians)
}

/** `verify` works out the targets up to the first that the game misses, so a good game needs all four. */
function showTargets(commands: readonly Command[]): void {
  for (const options of NEW_OPTIONS) {
    // The other checkout may not read a newer replay.
    const replay = commands.at(-1)?.(`autoplay --bot diamond --seed 1 ${options}`.split(' '))
    show(`Targets for ${options}`, timeEach(commands, ['verify', '-', '--json'], replay))
  }
}

/** `npm run bench -- commands [--beside CHECKOUT]` */
export async function run(args: string[]): Promise<void> {
  const { beside } = parseArgs({ args, options: { beside: { type: 'string' } } }).values
  const commands = (beside ? [root, resolve(userFolder, beside)] : [root]).map(commandOf)
  showLevels(commands)
  showTargets(commands)
}

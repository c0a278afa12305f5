import { setImmediate as nextTurn } from 'node:timers/promises'
import { MAX_SEED } from 'gemfall-core/internal/base'
import { LEVEL_BOTS, type Wins, hardnessOf, quickTry } from 'gemfall-core/internal/engine'
import {
  type LevelDraft,
  levelDeal,
  starred,
  writeLevelFile,
  soundCode,
} from 'gemfall-core/internal/formats'
import { startDeal } from 'gemfall-core/internal/game'
import { JOURNEY_LENGTH } from 'gemfall-core/internal/progress'
import { inRange } from 'gemfall-core/internal/rules'
import { FITTING_SEEDS, seriesOrder } from 'gemfall-core/internal/workshop'
import { type Arguments, type Flags, wholeNumber } from '../arguments.ts'
import { seedFlag } from '../deal-flags.ts'
import { InputError, UsageError, forEachInput } from '../failure.ts'
import { type LevelSource, findLevel, joinLevels, sourceOf } from '../level-flag.ts'
import { makeLevel } from '../making.ts'
import { plural, print, printJson, printable } from '../output.ts'
import { Progress } from '../progress.ts'
import { stopSignal, unlessStopped } from '../stop-signal.ts'

const MOST = { min: 1, max: 100_000 }

/** A level that was asked for. */
interface Asked {
  /** As the JSON names it. */
  readonly level: string | number
  readonly source: LevelSource | 'generated'
  readonly find: (stop?: AbortSignal) => Promise<LevelDraft>
}

function hardness(wins: Wins): string {
  const found = hardnessOf(wins)
  return found === 'unwon' ? 'too hard' : found.replace('-', ' ')
}

/** A level would seem fairer than it is on the very seeds that it was fitted on. */
function seedsFrom(first: number, tries: number, mayBeFitted: boolean): number[] {
  const seeds: number[] = []
  for (let seed = first; seeds.length < tries; seed = (seed + 1) % (MAX_SEED + 1))
    if (!mayBeFitted || !inRange(seed, FITTING_SEEDS)) seeds.push(seed)
  return seeds
}

async function measure(
  draft: LevelDraft,
  label: string,
  seeds: readonly number[],
  stop: AbortSignal,
): Promise<Wins> {
  // Stars decide no win.
  const file = starred(draft, [0, 0])
  const won = { random: 0, casual: 0, engine: 0 }
  let played = 0
  const progress = new Progress(label, () => [
    played / seeds.length,
    `try ${played} of ${seeds.length}`,
  ])
  try {
    for (const seed of seeds) {
      const deal = levelDeal(file, seed)
      const start = startDeal(deal)
      for (const bot of LEVEL_BOTS) if (quickTry(deal, bot, start).taken !== null) won[bot]++
      played++
      await nextTurn()
      stop.throwIfAborted()
    }
    return { random: won.random / played, casual: won.casual / played, engine: won.engine / played }
  } finally {
    progress.end()
  }
}

function named(text: string): Asked {
  const source = sourceOf(text)
  const level = source === 'number' ? Number(text) : text
  return { level, source, find: (stop) => findLevel(text, stop) }
}

function askedFor({ operands, flags }: Arguments, seed: number): Asked[] {
  const text = flags.get('generate')
  if (text === undefined) {
    const all = Array.from({ length: JOURNEY_LENGTH }, (_, index) => String(index + 1))
    return (operands.length > 0 ? joinLevels(operands) : all).map(named)
  }
  const length = wholeNumber('--generate', text, MOST)
  if (operands.length > 0) throw new UsageError('choose either --generate or levels to measure')
  return Array.from({ length }, (_, index) => ({
    level: index + 1,
    source: 'generated',
    find: (stop) =>
      makeLevel(seriesOrder(seed, index), stop, `Making level ${index + 1} of ${length}`),
  }))
}

/** `--text` and `--code` give the level itself, and measure nothing. */
async function write(asked: readonly Asked[], form: 'text' | 'code', flags: Flags): Promise<void> {
  const others = ['text', 'code', 'json', 'tries'] as const
  const clash = others.find((flag) => flag !== form && flags.has(flag))
  if (clash) throw new UsageError(`choose either --${form} or --${clash}`)
  if (form === 'text' && asked.length !== 1)
    throw new UsageError('--text needs one level: a number, a code, a file or daily')
  await forEachInput(asked, async ({ level, find }) => {
    const draft = await find()
    const code = soundCode(draft)
    if (!code) throw new InputError(String(level), 'no level file could hold this level')
    print(form === 'code' ? code : writeLevelFile(draft).trimEnd())
  })
}

export async function run(args: Arguments): Promise<void> {
  const { flags } = args
  const tries = wholeNumber('--tries', flags.get('tries') ?? '100', MOST)
  const seed = seedFlag(flags) ?? 1
  const asked = askedFor(args, seed)
  const form = (['text', 'code'] as const).find((flag) => flags.has(flag))
  if (form) return write(asked, form, flags)
  const stop = stopSignal()
  const tell = async ({ level, source, find }: Asked): Promise<void> => {
    const draft = await find(stop)
    const { moves } = draft
    const { name, number } = draft.level
    const isOfTheSixty = source === 'number' && number !== undefined
    const label = source === 'code' ? name : `${level} (${name})`
    const seeds = seedsFrom(seed, tries, source !== 'file' && !isOfTheSixty)
    const wins = await measure(draft, label, seeds, stop)
    if (flags.has('json')) return printJson({ level, name, moves, wins, code: soundCode(draft) })
    const shares = LEVEL_BOTS.map((bot) => `${bot} ${Math.round(100 * wins[bot])}%`).join(', ')
    const line = `${printable(label)}, ${plural(moves, 'move')}: ${hardness(wins)}. Wins: ${shares}`
    const fits = line.length <= (process.stdout.columns || Infinity)
    print(fits ? line : line.replace(/ (?=Wins: [^:]*$)/, '\n  '))
    const code = source !== 'code' && !isOfTheSixty && soundCode(draft)
    if (code) print(`  ${code}`)
  }
  await forEachInput(asked, (each) => unlessStopped(stop, () => tell(each)))
}

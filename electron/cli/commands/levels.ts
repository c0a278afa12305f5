import { setImmediate as nextTurn } from 'node:timers/promises'
import { LEVEL_BOTS, type Wins, hardnessOf, tryLevel, winRate } from 'gemfall-core/internal/engine'
import type { LevelFile } from 'gemfall-core/internal/formats'
import { LEVEL_COUNT } from 'gemfall-core/internal/journey'
import { type Arguments, wholeNumber } from '../arguments.ts'
import { seedFlag } from '../deal-flags.ts'
import { forEachInput } from '../failure.ts'
import { findLevel } from '../level-flag.ts'
import { plural, print, printJson, printable } from '../output.ts'
import { Progress } from '../progress.ts'
import { stopSignal } from '../stop-signal.ts'

interface Trial {
  readonly tries: number
  readonly seed: number
  readonly stop: AbortSignal
}

function hardness(wins: Wins): string {
  const found = hardnessOf(wins)
  return found === 'unwon' ? 'no bot won it' : found.replace('-', ' ')
}

/** `null` if it was stopped. */
async function measure(file: LevelFile, label: string, trial: Trial): Promise<Wins | null> {
  const { tries, seed, stop } = trial
  const wins = { random: 0, casual: 0, engine: 0 }
  let [played, doing] = [0, '']
  const progress = new Progress(label, () => [played / (LEVEL_BOTS.length * tries), doing])
  try {
    for (const bot of LEVEL_BOTS) {
      const results: (number | null)[] = []
      for (const result of tryLevel(file, bot, tries, seed)) {
        played++
        doing = `${bot}, try ${results.push(result)} of ${tries}`
        await nextTurn()
        if (stop.aborted) return null
      }
      wins[bot] = winRate(results)
    }
    return wins
  } finally {
    progress.end()
  }
}

export async function run({ operands, flags }: Arguments): Promise<void> {
  const tries = wholeNumber('--tries', flags.get('tries') ?? '100', { min: 1, max: 100_000 })
  const seed = seedFlag(flags) ?? 1
  const all = Array.from({ length: LEVEL_COUNT }, (_, index) => String(index + 1))
  const stop = stopSignal()
  await forEachInput(operands.length > 0 ? operands : all, async (source) => {
    if (stop.aborted) return
    const file = await findLevel(source)
    const { moves, level } = file
    const { name } = level
    const label = `${source} (${name})`
    const wins = await measure(file, label, { tries, seed, stop })
    if (!wins) return
    if (flags.has('json'))
      return printJson({ level: /^\d+$/.test(source) ? Number(source) : source, name, moves, wins })
    const shares = LEVEL_BOTS.map((bot) => `${bot} ${Math.round(100 * wins[bot])}%`).join(', ')
    print(`${printable(label)}, ${plural(moves, 'move')}: ${hardness(wins)}. Wins: ${shares}`)
  })
}

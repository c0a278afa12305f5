import { autoplay } from 'gemfall-core/internal/engine'
import { replayToJson, writeReplay } from 'gemfall-core/internal/formats'
import { checkReplay, describeProblem } from 'gemfall-core/internal/game'
import { type Arguments, refuseExtra } from '../arguments.ts'
import { dealFromFlags } from '../deal-flags.ts'
import { UsageError } from '../failure.ts'
import { print, printJson } from '../output.ts'

export function run(args: Arguments): void {
  const { flags } = args
  refuseExtra(args, 0)
  const deal = dealFromFlags(flags)
  if (!flags.has('mode') || !flags.has('seed'))
    throw new UsageError('autoplay needs --mode and --seed')

  const replay = autoplay(deal)
  const checked = checkReplay(replay)
  if (!checked.ok) throw new Error(`the engine broke the rules: ${describeProblem(checked.error)}`)
  const game = { name: 'Autoplay', assists: [], daily: null, replay }
  if (flags.has('json')) printJson(replayToJson(game, checked.value.score))
  else print(writeReplay(game, checked.value.score).trimEnd())
}

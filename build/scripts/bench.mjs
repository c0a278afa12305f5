import { node, script } from '../setup/commands.mjs'
import { setUp } from '../setup/setup.mjs'

await script(async (args) => {
  await setUp()
  return node(['--import', 'tsx', 'build/bench/main.ts', ...args])
})

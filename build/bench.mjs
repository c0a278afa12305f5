import { node, script } from './commands.mjs'
import { setUp } from './setup.mjs'

await script(async (args) => {
  await setUp()
  return node(['--import', 'tsx', 'build/bench/main.ts', ...args])
})

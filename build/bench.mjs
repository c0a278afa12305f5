import { node, script } from './commands.mjs'
import { install } from './setup.mjs'

await script(async (args) => {
  await install()
  return node(['--import', 'tsx', 'build/bench/main.ts', ...args])
})

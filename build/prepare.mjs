// npm runs this before it packs the project, which an install from git does too.
import { script } from './commands.mjs'
import { setUp } from './setup.mjs'

await script(async () => {
  await setUp()
  return 0
})

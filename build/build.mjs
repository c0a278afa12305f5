import { script } from './commands.mjs'
import { install } from './setup.mjs'

await script(async (parts) => {
  await install()
  const { bundle } = await import('./bundle.mjs')
  await bundle(parts)
  return 0
})

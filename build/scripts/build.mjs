import { script } from '../setup/commands.mjs'
import { install } from '../setup/setup.mjs'

await script(async (parts) => {
  await install()
  const { bundle } = await import('../bundle/bundle.mjs')
  await bundle(parts)
  return 0
})

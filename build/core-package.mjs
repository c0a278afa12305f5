import { rmSync } from 'node:fs'
import { node, script } from './commands.mjs'
import { inRoot } from './project.mjs'
import { install } from './setup.mjs'

await script(async () => {
  await install()
  rmSync(inRoot('core/dist'), { recursive: true, force: true })
  return node(['node_modules/typescript/bin/tsc', '--project', 'core/tsconfig.package.json'])
})

import { expect, test } from 'vitest'
import { capture } from './commands.mjs'

const COMMANDS = new URL('commands.mjs', import.meta.url)
const EXITS_WITH_0 = "process.on('beforeExit', () => process.exit(0))"

test.each([
  ['return 0', 0, ''],
  ['return 3', 3, ''],
  ["throw new Error('It broke.')", 1, 'It broke.\n'],
])('a script that ends in %s keeps its status from a library', async (body, status, output) => {
  const code = `import { script } from '${COMMANDS}'
    await script(async () => { ${EXITS_WITH_0}; ${body} })`
  const ran = await capture(process.execPath, ['--input-type=module', '--eval', code])
  expect(ran).toEqual({ status, output })
})

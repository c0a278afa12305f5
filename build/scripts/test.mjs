import { capture, npmCommand, run, script } from '../setup/commands.mjs'
import { setUp } from '../setup/setup.mjs'
import { prepareSystemForTests } from '../setup/system-packages.mjs'

/** @type {string[]} */
const report = []
let failed = false

/**
 * @param {string} name
 * @param {() => Promise<number>} work
 */
async function timed(name, work) {
  const began = performance.now()
  const passed = (await work()) === 0
  const seconds = ((performance.now() - began) / 1000).toFixed(0)
  report.push(`${passed ? 'passed' : 'FAILED'}  ${name} (${seconds} s)`)
  failed ||= !passed
}

/** @param {string} name */
function aloud(name) {
  return timed(name, () => run(...npmCommand(['run', name])))
}

/** @param {string} name */
function quietly(name) {
  return timed(name, async () => {
    const { status, output } = await capture(...npmCommand(['run', name]))
    if (status !== 0) console.error(output)
    return status
  })
}

async function checkCode() {
  await Promise.all(['lint', 'format:check', 'typecheck'].map(quietly))
  await aloud('test:unit')
}

await script(async () => {
  await setUp()
  // Downloads mostly wait, so they share the machine with the checks that need none of them.
  const outcomes = await Promise.allSettled([prepareSystemForTests(), checkCode()])
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason
  await aloud('test:essential')
  console.log(`\n${report.join('\n')}`)
  return failed ? 1 : 0
})

import { cpSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { builtCommand, jsonLines } from './testing/command.ts'

interface Recorded {
  readonly args: string[]
  readonly input?: string
  readonly status: number
  readonly stdout: string
}

const RELEASE = join(import.meta.dirname, '../storage/fixtures/release-1')
const recorded: Recorded[] = JSON.parse(readFileSync(join(RELEASE, 'commands.json'), 'utf8'))
const { run, dataFlag } = builtCommand()
// The command runs in the folder that holds its data folders.
cpSync(RELEASE, dirname(dataFlag().replace('--user-data-dir=', '')), { recursive: true })
// The old games' medals are worked out once, and not by each of the tests that run side by side.
beforeAll(() => run(['scores', '--user-data-dir=data']))

/** The scores have gained a column: the last of the CSV, and the third of a table. */
function withoutMedals(args: readonly string[], out: string): string {
  if (args[0] !== 'scores') return out
  if (args.includes('--csv')) return out.replaceAll(/,[a-z]*(?=\r\n)/g, '')
  return out.replaceAll(/^( *(?:Rank|assisted|\d+) +(?:Score|\d+) {2}).{9}/gm, '$1')
}

test.concurrent.each(
  recorded.map((each) => [each.args.slice(0, -1).join(' ').slice(0, 70), each] as const),
)('as in the first release: gemfall %s', async (_line, { args, input, status, stdout }) => {
  const now = await run(args, { input, env: { TZ: 'UTC' } })
  expect(now.status, now.err).toBe(status)
  // A replay is written in the newest version, and a line of JSON may gain fields.
  const then = stdout.replace(/(?<="formatVersion": ?)1/, '3')
  if (args.includes('--json')) expect(jsonLines(now.out)).toMatchObject(jsonLines(then))
  else expect(withoutMedals(args, now.out)).toBe(then)
})

import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { inRoot } from '../../build/project.mjs'
import { COMMAND_NAMES, FLAGS } from './arguments.ts'
import { builtCommand, jsonLines } from './testing/command.ts'

const { run, file } = builtCommand()
const BOARD = file('score', '11\n22\n')

test.concurrent.each(COMMAND_NAMES)('the help of %s comes as the man page says', async (name) => {
  const page = await run(['help', name])
  expect(page).toEqual({ status: 0, out: expect.stringContaining(`gemfall ${name} `), err: '' })
  expect(page.out).not.toMatch(/.{81}/)
  expect(await run(['-h', name])).toEqual(page)
})

test('the manual names every command and flag, and no others', () => {
  const manual = readFileSync(inRoot('docs/reference/command-line.md'), 'utf8')
  const named = new Set(manual.match(/(?<=[ `[]--)[a-z][a-z-]+/g))
  expect(named).toEqual(new Set([...Object.keys(FLAGS), 'help', 'version']))
  for (const name of COMMAND_NAMES) expect(manual).toContain(`| \`gemfall ${name}`)
})

test.concurrent.each([
  [['--json', '--moves', 'a1', 'score', BOARD]],
  [['--user-data-dir', 'play', 'score', BOARD, '--moves=a1', '--json']],
  [['score', '--moves', 'b2', '--moves', 'a1', '--json', '--', BOARD]],
])('flags may stand anywhere: %j', async (args) => {
  expect(jsonLines((await run(args)).out)).toEqual([{ score: 0, left: 2, over: false }])
})

test.concurrent.each([
  ['slove x --time 3', 'there is no command "slove"'],
  ['solve x --tim 3', 'solve has no option --tim; did you mean --time?'],
  ['solve x --no-sandbox', 'solve has no option --no-sandbox'],
  ['x.txt --json', 'the desktop game has no option --json'],
  ['solve x --time --json', '--time needs a value'],
  ['scores -o', '--output needs a value'],
  ['players Ada', 'players did not expect "Ada"'],
])('%s is wrong usage', async (line, message) => {
  const err = `gemfall: ${message} (see gemfall --help)\n`
  expect(await run(line.split(' '))).toEqual({ status: 2, out: '', err })
})

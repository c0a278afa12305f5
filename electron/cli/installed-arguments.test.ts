import { expect, test } from 'vitest'
import { commandLineIn, startsTerminalGame } from './installed-arguments.ts'

const read = (line: string, hasDisplay = true) =>
  commandLineIn(line.split(' ').filter(Boolean), hasDisplay)?.join(' ') ?? null

test.each([
  ['--no-sandbox --no-zygote --log-level=3 --', ''],
  [
    '--no-sandbox --no-zygote --log-level=3 -- game.gemfall --no-sandbox',
    'game.gemfall --no-sandbox',
  ],
  ['-- solve -- -board.txt', 'solve -- -board.txt'],
  ['--no-sandbox solve board.txt', 'solve board.txt'],
  ['--user-data-dir=here scores', '--user-data-dir=here scores'],
  ['help play', 'help play'],
  ['--version', '--version'],
])('"%s" is for the command line', (line, args) => {
  expect(read(line)).toBe(args)
})

test.each(['', '--no-sandbox', '/home/ada/play', 'game.gemfall', '--disable-gpu board.txt'])(
  '"%s" opens the window, or with no display the terminal game',
  (line) => {
    expect(read(line)).toBeNull()
    expect(read(line, false)).toBe(line.replace('--no-sandbox', ''))
  },
)

test('only play itself needs a keyboard', () => {
  const lines = ['play', '--untimed play 7', 'play --help', 'help play', 'solve play']
  const needs = lines.filter((line) => startsTerminalGame(line.split(' ')))
  expect(needs).toEqual(['play', '--untimed play 7'])
})

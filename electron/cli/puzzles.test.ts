import { expect, test } from 'vitest'
import { BANK } from 'gemfall-core/internal/bank'
import { dailyPuzzle, localDate } from 'gemfall-core/internal/progress'
import { PUZZLE_KINDS, ownMoves, type RatedPuzzle, puzzleCode } from 'gemfall-core/internal/puzzles'
import { moveName } from 'gemfall-core/internal/rules'
import { wrongMove as firstWrong } from 'gemfall-core/internal/testing'
import { builtCommand, jsonLines } from './testing/command.ts'

const { run, start, startOnTerminal, dataFlag } = builtCommand()
const typed = (...lines: string[]) => ({ input: `${lines.join('\n')}\n` })
const solution = (puzzle: RatedPuzzle) => ownMoves(puzzle).map(moveName)
const ofKind = (kind: string) =>
  BANK.find((each) => each.kind === kind && each.solution.length > 1)!

const wrongMove = (puzzle: RatedPuzzle) => moveName(firstWrong(puzzle))

test('puzzles lists the bank', async () => {
  const listed = jsonLines((await run(['puzzles', '--json'])).out)
  const { id, kind, rating, themes, board } = BANK[0]!
  expect(listed).toHaveLength(BANK.length)
  expect(listed[0]).toMatchObject({ id, kind, rating, themes, board, solution: solution(BANK[0]!) })
  const duel = BANK.find(({ moves }) => moves === 4)!
  const line = duel.solution.map(moveName)
  expect(listed[BANK.indexOf(duel)]).toMatchObject({
    ...duel.duel,
    side: 1,
    moves: 4,
    line,
    solution: [line[0], line[3]],
  })
})

test.each(PUZZLE_KINDS)('a wrong move in %s is explained and taken back', async (kind) => {
  const puzzle = ofKind(kind)
  const { out } = await run(
    ['play', '--puzzle', puzzle.id],
    typed(wrongMove(puzzle), ...solution(puzzle)),
  )
  expect(out).toMatch(
    /Not that one\. .*(leaves only|no move|cannot reach|Best play from there: rival)[^]*another go[^]*Solved, though not[^]*\(-\d+\)/,
  )
})

test('a kill after a hint dodges nothing, and the puzzle goes on from where it was', async () => {
  const [puzzle, data] = [ofKind('endgame'), dataFlag()]
  const [first = '', ...rest] = solution(puzzle)
  const { child, sees, done } = start(['play', puzzleCode(puzzle, true), data])
  child.stdin.write(`${first}\nhint\n`)
  await sees('Hint: pick a group')
  child.kill('SIGKILL')
  await done
  const { out } = await run(['play', `--puzzle=${puzzle.id}`, data], typed(...rest, ''))
  expect(out).toMatch(
    /already a miss[^]*where you left it[^]*Solved, though not[^]*This try is rated/,
  )
})

test('a duel puzzle shows the defence, and goes on after it when it was killed', async () => {
  const [puzzle, data] = [BANK.find(({ moves }) => moves === 4)!, dataFlag()]
  const [first, reply, second, last = ''] = puzzle.solution.map(moveName)
  const { child, sees, done } = start(['play', puzzle.id, data])
  await sees('in order: you, rival, rival, you')
  child.stdin.write(`${first}\n`)
  await sees(`Your rival swaps ${reply}`)
  await sees(`Your rival swaps ${second}`)
  child.kill('SIGKILL')
  await done
  const { out } = await run(
    ['play', '--puzzle', puzzle.id, '--theme=duel,Blast', data],
    typed(last, ''),
  )
  expect(out).toMatch(/in order: you\n[^]*are \d+ ahead[^]*first try![^]*\(\+\d+\)[^]*Win the duel/)
})

test.each(['--daily', 'its id'])(
  'the daily puzzle, by %s, raises the rating and keeps the streak',
  async (way) => {
    const data = dataFlag()
    const puzzle = dailyPuzzle(BANK, localDate(new Date()))
    const { out } = await run(
      ['play', '--puzzle', way === 'its id' ? puzzle.id : way, data],
      typed(...solution(puzzle)),
    )
    expect(out).toMatch(/Solved on the first try![^]*\(\+\d+\)[^]*streak: 1 day/)
    expect((await run(['play', data])).out).toContain('(streak: 1 day)')
  },
)

test('a daily puzzle that was given up can keep the streak, but not at the first try', async () => {
  const daily = ['play', '--puzzle', '--daily', dataFlag()]
  await run(daily, typed('solution'))
  const { out } = await run(daily, typed(...solution(dailyPuzzle(BANK, localDate(new Date())))))
  expect(out).toMatch(/not rated[^]*Solved![^]*streak: 1 day/)
})

test('a second go at the daily puzzle waits, as it says', async () => {
  const daily = ['play', '--puzzle', '--daily', dataFlag()]
  await run(daily, typed(...solution(dailyPuzzle(BANK, localDate(new Date())))))
  expect((await run(daily, typed('hint', 'exit'))).out).toContain('The puzzle waits for you.')
  expect((await run(daily, typed('exit'))).out).toContain('This try is already a miss.')
})

const ratingsIn = (out: string) =>
  Array.from(out.matchAll(/estimated at (\d+)/g), ([, rating]) => Number(rating))

test('harder replaces an untouched puzzle, and is still so at the next start, for that player alone', async () => {
  const data = dataFlag()
  const play = async (name: string, ...lines: string[]) =>
    ratingsIn((await run(['play', '--puzzle', '--name', name, data], typed(...lines))).out)
  const [normal, harder, again, ...others] = await play('Ada', 'harder', 'normal', 'harder')
  expect(harder).toBeGreaterThan(normal! + 150)
  expect([again, others]).toEqual([normal, [harder]])
  expect((await play('Bo', 'exit'))[0]).toBeLessThan(1100)
  expect(await play('Ada', 'hint', 'easier', 'exit')).toEqual([harder])
  expect(await play('Ada', 'solution', 'harder')).toHaveLength(2)
  const { out } = await run(['play', '--puzzle', '--name', 'Ada', data])
  expect(out).toContain('Difficulty: harder')
})

test.runIf(process.platform === 'linux')(
  'on a terminal, a move typed ahead is played after a right one, and dropped after a wrong one',
  async () => {
    const puzzle = BANK.find(({ id }) => id === '9hbffp')!
    const { child, sees, done } = startOnTerminal(['play', puzzle.id])
    await sees('Your move>')
    child.stdin.write([wrongMove(puzzle), 'c2 d2', ''].join('\r'))
    await sees('another go')
    child.stdin.write(['c2 d2', 'c1 d1', '', 'hint', ''].join('\r'))
    await sees('Next (Enter)')
    child.stdin.write('exit\r')
    const { out } = await done
    expect(out).toMatch(/another go[^]*Right\.[^]*Solved, though not/)
    expect([out.includes('Hint:'), ratingsIn(out)]).toEqual([false, [puzzle.rating]])
    expect(out.split('another go')[1]!.split('Your move>')).toHaveLength(3)
  },
)

// With no command it opens the window, and only Linux can be without a display.
const WITH_NO_COMMAND = process.platform === 'linux' ? [[[' Vewkqs ']]] : []

test.each([[['play', 'vewkqs']], [['play', 'VEW', 'KQS']], ...WITH_NO_COMMAND])(
  'gemfall %j opens the puzzle of that id',
  async (args) => {
    expect((await run(args)).out).toContain('Puzzle vewkqs')
  },
)

test.each([
  [['--puzzle', 'zzzzzz'], 1, 'zzzzzz: this Gemfall has no such puzzle'],
  [['P-0000-0000'], 1, 'has a slip'],
  [['P-0000', '0000'], 1, 'has a slip'],
  [['yeh8zx'], 1, 'for a puzzle, use gemfall play --puzzle'],
  [['--puzzle', '--seed', '1'], 2, '--seed cannot change a puzzle'],
])('play %j is refused', async (args, status, message) => {
  expect(await run(['play', ...args])).toEqual({
    status,
    out: '',
    err: expect.stringContaining(message),
  })
})

import { expect, test } from 'vitest'
import { BANK } from '../bank/index.ts'
import { Rng } from '../base/rng.ts'
import { tathamBoards } from '../formats/index.ts'
import { gameCode } from '../formats/game-code.ts'
import { newDeal } from '../game/deal.ts'
import { findPuzzleCode, isSoundPuzzle, looksLikePuzzleCode, puzzleCode } from './code.ts'
import type { Puzzle } from './puzzle.ts'

const CHARACTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'.split('')
const SPECIAL: Puzzle = {
  kind: 'find',
  mode: 'blitz',
  board: ['1234', '2+3!41', '34*2'],
  goal: { kind: 'pair', count: 1 },
  moves: 1,
}
const [short, long] = [puzzleCode(BANK[0]!, true), puzzleCode(SPECIAL, false)]
const read = (text: string, bank = BANK) => {
  const found = findPuzzleCode(text, bank)
  return found.ok ? found.value.puzzle.id : found.error
}

test('every puzzle of the bank is found by its id and by its short code', () => {
  for (const puzzle of BANK) {
    const code = puzzleCode(puzzle, true)
    const found = [
      read(code, [puzzle]),
      read(puzzle.id, [puzzle]),
      code.length,
      isSoundPuzzle(puzzle),
    ]
    if (found.join() !== [puzzle.id, puzzle.id, 11, true].join())
      expect.fail(`${code}: ${found.join()}`)
  }
  expect(read(short)).toBe(BANK[0]!.id)
})

test('every id is taken for a puzzle’s and no board or game, also in capitals and with stray spaces', () => {
  const misread = BANK.flatMap((puzzle) => {
    const { id } = puzzle
    return [id, id.toUpperCase(), ` ${id}\n`, `${id.slice(0, 3)} ${id.slice(3)}`].filter(
      (form) => tathamBoards(form) || !looksLikePuzzleCode(form) || read(form, [puzzle]) !== id,
    )
  })
  expect(misread).toEqual([])
})

test('a long code carries its position, which is proved anew', () => {
  expect(findPuzzleCode(long, BANK)).toMatchObject({ value: { puzzle: SPECIAL, inBank: false } })
  for (const puzzle of BANK.filter((_, index) => index % 200 === 0))
    expect(findPuzzleCode(puzzleCode(puzzle, false), [])).toEqual({
      ok: true,
      value: { puzzle, inBank: false },
    })
})

test.each([short, long])('%s is read as people paste it', (code) => {
  const forms = [
    code.toLowerCase(),
    code.replaceAll('-', ''),
    code.replaceAll('-', ' '),
    code.replaceAll('-', '–').replaceAll('0', 'O').replaceAll('1', 'l'),
    `Try this: ${code.replace(/(.{7})/, '$1\r\n')}. It is hard!`,
    `${code} - good luck`,
  ]
  expect(forms.map((form) => [looksLikePuzzleCode(form), read(form)])).toEqual(
    forms.map(() => [true, read(code)]),
  )
})

test.each([short, long])('any one slip in %s is caught', (code) => {
  const body = code.slice(2).replaceAll('-', '').split('')
  const slips = body.flatMap((_, at) => [
    ...CHARACTERS.map((other) => body.with(at, other)),
    body.toSpliced(at, 2, ...body.slice(at, at + 2).reverse()),
    body.toSpliced(at, 1),
  ])
  const causes = slips
    .filter((slip) => slip.join() !== body.join())
    .map((slip) => read(`P-${slip.join('')}`))
  expect(new Set(causes)).toEqual(new Set(['code-typo']))
})

test('each other fault has its cause', () => {
  const hopeless = puzzleCode({ ...SPECIAL, board: ['123', '231'] }, false)
  const texts = [
    '',
    'hello world!',
    'zzzzzz',
    puzzleCode(SPECIAL, true),
    hopeless,
    `P-${'1'.repeat(1e5)}`,
  ]
  expect(texts.map((text) => read(text))).toEqual([
    'bad-code',
    'bad-code',
    'unknown-puzzle',
    'unknown-puzzle',
    'unsolvable',
    'bad-code',
  ])
})

test('a game code is never taken for a puzzle’s', () => {
  const codes = Array.from({ length: 300 }, (_, seed) =>
    gameCode(newDeal('blitz', seed, { cols: 7 + (seed % 2) }))!,
  )
  expect(codes.filter(looksLikePuzzleCode)).toEqual([])
})

test('any text, and the code of any position, gives a proved puzzle or a cause', () => {
  const rng = new Rng(1)
  const marks = ['1', '2', '3', '1', '2', '3', '4', '.', '1+', '2!', '*']
  const texts = Array.from({ length: 300 }, (_, run) => {
    if (run % 3 > 0)
      return `P-${Array.from({ length: rng.below(40) }, () => rng.pick([...CHARACTERS, ' ', '-', 'é', '\n'])).join('')}`
    const [cols, kinds] = [1 + rng.below(7), 2 + rng.below(marks.length - 1)]
    const board = Array.from({ length: 1 + rng.below(6) }, () =>
      Array.from({ length: cols }, () => marks[rng.below(kinds)]).join(''),
    )
    return puzzleCode({ ...rng.pick(BANK), board }, false)
  })
  const opened = texts.map((text) => findPuzzleCode(text, BANK)).filter((found) => found.ok)
  expect(opened.length).toBeGreaterThan(0)
  expect(opened.filter(({ value }) => value.puzzle.solution.length === 0)).toEqual([])
})

import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyDraft, anyName, plainDraft } from '../../testing/drafts.ts'
import { AIMS, CELL_MARKS } from '../level-code/packing.ts'
import { goalText, readGoal } from './goals.ts'
import { type LevelDraft, starred, tidyLevel } from './level-file.ts'
import { readLevelFile } from './read.ts'
import { writeLevelFile } from './write.ts'

const OPEN = '. . . . .'

function expectBack(given: LevelDraft): void {
  const draft = tidyLevel(given)
  expect(readLevelFile(writeLevelFile(draft))).toEqual({ ok: true, value: draft })
}

test('a level is written as a person would write it', () => {
  const draft = plainDraft('Cold Feet', ['- . v . -', OPEN, '. rr .c . .', OPEN, 'f f f f f'])
  const goals = [
    { kind: 'make', special: 'wild', count: 1 },
    { kind: 'remove', obstacle: 'relic', count: 0 },
    { kind: 'score', count: 5000 },
  ] as const
  expect(writeLevelFile(starred({ ...draft, goals }, [6000, 9000]))).toBe(`name: Cold Feet
moves: 20
colours: 6
goals: make 1 wild, relics, 5000 points
stars: 6000 9000

-  .  v  .  -
.  .  .  .  .
.  rr c  .  .
.  .  .  .  .
f  f  f  f  f
`)
})

test('any level without mistakes comes back', () => {
  fc.assert(fc.property(anyDraft, expectBack), { seed: 1, numRuns: 60 })
})

test('so does any name', () => {
  const names = fc.oneof(anyName, fc.constant('```[[1```'))
  fc.assert(
    fc.property(names, (name) => expectBack(plainDraft(name))),
    { seed: 1, numRuns: 150 },
  )
})

test('and every goal', () => {
  for (const aim of AIMS)
    for (const count of aim.kind === 'remove' ? [0] : [1, 2, 1000])
      expect(readGoal(goalText({ ...aim, count }))).toEqual({ ...aim, count })
})

test('and every cell, even where its row could be an item in a list of goals', () => {
  for (const mark of CELL_MARKS)
    expectBack({ ...plainDraft('A', [`- ${mark} . . .`, OPEN, OPEN, OPEN, OPEN]), colours: 7 })
})

test.each([
  ['a top row that counts', ['1 2 3 4 5', OPEN, OPEN, OPEN, OPEN]],
  ['the same below holes', ['1 2 3 4 5', OPEN, OPEN]],
  ['a side that counts', ['1', '2', '3', '4'].map((gem) => `${gem} . . . .`)],
  ['a side that counts upwards', ['5', '4', '3', '2', '1'].map((gem) => `${gem} . . . .`)],
  ['only digits and dots', [OPEN, '1 . 2 . .', '2 1 1 2 1', '1 2 3 1 2', '3 1 2 3 3']],
  ['two boards with holes between', [...Array(5).fill(OPEN), '- - - - -', ...Array(5).fill(OPEN)]],
])('%s is not doubted', (_, rows) => expectBack(plainDraft('A', rows)))

test('stars that could be one number stay two', () => {
  expectBack(starred(plainDraft('A'), [50, 100]))
})

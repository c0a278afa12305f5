import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { boardFromRows } from 'gemfall-core/internal/board'
import { boardDeal } from 'gemfall-core/internal/game'
import { played } from 'gemfall-core/internal/testing'
import { describeReview } from './review.ts'

const deal = boardDeal(boardFromRows(['12211']))
const lines = (moves: string[], hinted?: number[]) =>
  describeReview({ replay: played(deal, moves), hinted }).map(stripVTControlCharacters)

test('it gives the accuracy, each miss with its reason, and one habit', () => {
  expect(lines(['d1', 'b1'])).toEqual([
    'Review: 25% accuracy',
    '  Move 1, d1 (2 tiles): 1001 missed, in plain sight.',
    '    Better: b1 (2 tiles). Your pick stranded the last ruby (1) tile.',
    '  One habit to change (about 1001 points):',
    '    Leave every tile a partner, for the 1000 points of an empty board.',
  ])
})

test('it tells of points left on the board, and says nothing of a game that hints played', () => {
  expect(lines(['b1'])).toContain('  Ending the game left 1001 points on the board.')
  expect(lines(['b1', 'a1'], [0, 1])).toEqual([])
})

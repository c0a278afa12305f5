import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { boardFromRows } from 'gemfall-core/internal/board'
import { playDuel } from 'gemfall-core/internal/engine'
import { boardDeal, newDeal } from 'gemfall-core/internal/game'
import { played } from 'gemfall-core/internal/testing'
import { describeReview } from './review.ts'

const deal = boardDeal(boardFromRows(['12211']))
const lines = (moves: string[], hinted?: number[]) =>
  describeReview({ replay: played(deal, moves), hinted }).map(stripVTControlCharacters)

test('it gives the accuracy, each miss with its reason, and one habit', () => {
  expect(lines(['d1', 'b1'])).toEqual([
    'Review: 25% accuracy',
    '  Move 1, d1 (2 tiles): 1001 missed, easy to spot.',
    '    Better: b1 (2 tiles). Your pick left one ruby (1) tile alone.',
    '  A tip for next time (about 1001 points):',
    '    Leave every tile a partner, for the 1000 points of an empty board.',
  ])
})

test('it tells of points left on the board, and says nothing of a game that hints played', () => {
  expect(lines(['b1'])).toContain('  Ending the game left 1001 points on the board.')
  expect(lines(['b1', 'a1'], [0, 1])).toEqual([])
})

test('it reviews a duel for the player against a bot, and for each of two people', () => {
  const replay = playDuel(newDeal('duel', 7), ['greedy', 'greedy'])
  const told = (against) =>
    describeReview({ replay, name: 'Ada', versus: { side: 1, against } }).map(
      stripVTControlCharacters,
    )
  const titles = (all) =>
    all.filter((line) => line.startsWith('Review')).map((line) => line.split(':')[0])
  const [alone, both] = [told({ bot: 1 }), told({ name: 'Ben' })]
  expect(titles(alone)).toEqual(['Review'])
  expect(alone.join('\n')).toMatch(/In view: it scores \d+;.* Pip's [a-h]\d/)
  expect(titles(both)).toEqual(['Review for Ben', 'Review for Ada'])
  expect(both.slice(1 - alone.length)).toEqual(
    alone.slice(1).map((line) => line.replaceAll('Pip', 'Ben')),
  )
})

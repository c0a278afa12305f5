import { describe, expect, test } from 'vitest'
import { boardFromRows, boardToRows } from '../../board/rows.ts'
import { cell, collapseOn, errorOf, kindsOf, move, valueOf } from '../../testing/play.ts'
import { scoreCollapse } from './pick.ts'

const ROWS = ['32..', '2114', '3113', '2134']

describe('a pick', () => {
  test('removes its group for (n − 2)², and the tiles above fall in order', () => {
    const session = collapseOn(ROWS)
    expect(kindsOf(valueOf(session.play(move('c3'))))).toEqual(['wave', 'fall'])
    expect(boardToRows(session.state.board)).toEqual(['3...', '2..4', '3..3', '2234'])
    expect(session.state).toMatchObject({ score: 9, combo: 5, largest: 5, over: false })
  })

  test.each([
    ['a1', 'lone-tile'],
    ['d4', 'blank'],
    ['e1', 'off-board'],
    ['b1 b2', 'wrong-kind'],
  ])('%s does nothing: %s', (name, refusal) => {
    const session = collapseOn(ROWS)
    const before = session.state
    expect(errorOf(session.play(move(name)))).toBe(refusal)
    expect([session.state, session.moveCount]).toEqual([before, 0])
  })

  test('that empties a column closes it to the left, which can join two groups', () => {
    const session = collapseOn(['.13', '212'])
    expect(kindsOf(valueOf(session.play(move('b1'))))).toEqual(['wave', 'close'])
    expect(boardToRows(session.state.board)).toEqual(['.3.', '22.'])
  })

  test('leaves a gap with that option off, and tiles left at the end cost nothing', () => {
    const session = collapseOn(['.1.', '.13', '212'], { closeColumns: false })
    expect(kindsOf(valueOf(session.play(move('b1'))))).toEqual(['wave', 'over'])
    expect(boardToRows(session.state.board)).toEqual(['...', '..3', '2.2'])
    expect(session.state).toMatchObject({ score: 1, over: true })
    expect(errorOf(session.play(move('a1')))).toBe('over')
  })

  test('that empties the board earns 1,000', () => {
    const session = collapseOn(['11', '11'])
    expect(kindsOf(valueOf(session.play(move('a1'))))).toEqual(['wave', 'bonus', 'over'])
    expect(session.state.score).toBe(1004)
  })
})

test('a board with no group is over at once', () => {
  const session = collapseOn(['12', '21'])
  expect([session.state.over, kindsOf(session.opening)]).toEqual([true, ['deal', 'over']])
})

test('a list of picks is scored, or refused at its first bad one', () => {
  const score = (...names: string[]) => scoreCollapse(boardFromRows(['21112']), names.map(cell))
  expect(valueOf(score('b1'))).toMatchObject({ score: 1, left: 2, over: false })
  expect(valueOf(score('b1', 'a1'))).toMatchObject({ score: 1001, left: 0, over: true })
  expect(errorOf(score('b1', 'c1'))).toMatchObject({ number: 2, refusal: 'blank' })
  expect(errorOf(score('b1', 'a1', 'a1'))).toMatchObject({ number: 3, refusal: 'over' })
})

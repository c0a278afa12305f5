import { expect, test } from 'vitest'
import { Rng } from '../base/rng.ts'
import { eagerMove, levelOn, move, playEagerly, played, valueOf } from '../testing/index.ts'
import { newDeal } from './deal.ts'
import { Race } from './race.ts'
import { checkReplay } from './replay.ts'
import { Session } from './session.ts'

const SEEDS = [1, 2, 3, 4, 5, 6]
const OPEN = Array(6).fill('. . . . . .')

/** The lead after each move of a game, and the game. */
function race(rival, seed, most = Infinity) {
  const against = new Race(rival)
  const session = new Session(rival.deal)
  const rng = new Rng(seed)
  const leads = []
  while (!session.state.over && session.moveCount < most) {
    leads.push({ ...against.lead(session), score: session.state.score })
    session.advance(session.time + 500)
    valueOf(session.play(eagerMove(session, rng)))
    session.settle()
  }
  session.end()
  return { leads, last: against.lead(session), replay: session.replay() }
}

const gameOf = (deal, seed, most) => race({ deal, moves: [], end: 0 }, seed, most).replay

test.each([
  ['Collapse', newDeal('collapse', 1, { cols: 6, rows: 6, colours: 2 }), Infinity],
  ['a game with a move limit', newDeal('blitz', 1, { seconds: null, moves: 10 }), Infinity],
  ['Classic, against a longer game', newDeal('classic', 1), 6],
  ['a level', levelOn(OPEN, { goals: [{ kind: 'collect', colour: 1, count: 6 }] }), Infinity],
])('in %s, whoever is shown ahead has won, and the last lead is the verdict', (_, deal, most) => {
  const rival = gameOf(deal, 0, most * 2)
  const theirs = valueOf(checkReplay(rival))
  for (const seed of SEEDS) {
    const { leads, last, replay } = race(rival, seed, most)
    const own = valueOf(checkReplay(replay))
    const margin = Number(own.won ?? 0) - Number(theirs.won ?? 0) || own.score - theirs.score
    expect(last.side).toBe(['behind', 'level', 'ahead'][Math.sign(margin) + 1])
    expect(new Race(rival).verdict(replay)).toEqual(last)
    for (const { side, points, score } of leads) {
      expect(points).toBe(score - theirs.score)
      if (side === 'ahead') expect(last.side).toBe('ahead')
    }
  }
})

test('a rival who saves the bonus for the end is ahead all along, and undo takes their move back', () => {
  const deal = { ...newDeal('collapse', 0, { cols: 7, rows: 1 }), board: ['1112211'] }
  const against = new Race(played(deal, ['d1', 'a1']))
  const session = new Session(deal)
  session.play(move('a1'))
  expect(session.state.score).toBeGreaterThan(against.beside(session).score)
  expect(against.lead(session)).toMatchObject({ side: 'behind', theirs: 1009 })
  session.undo()
  expect(against.beside(session).board).toEqual(session.state.board)
})

test('the same game is a dead heat', () => {
  const replay = gameOf(newDeal('collapse', 2), 1)
  expect(new Race(replay).verdict(replay)).toMatchObject({ side: 'level', points: 0 })
})

test('more points do not lead a rival who met the goals', () => {
  const deal = levelOn(OPEN, { goals: [{ kind: 'score', count: 10 }] })
  const against = new Race(gameOf(deal, 1))
  const { state, time } = new Session(deal)
  const rich = { state: { ...state, score: against.end.score + 1 }, time, moveCount: 0 }
  expect(against.lead(rich)).toMatchObject({ side: 'behind', by: 'goals', points: 1 })
})

test('against a clock it is the same second, and from time up the last chains count', () => {
  const deal = newDeal('blitz', 3, { seconds: 30 })
  const rival = playEagerly(deal, 300).session.replay()
  const scoreAt = (end) =>
    Session.resume({ deal, moves: rival.moves.filter(({ at }) => at <= end), end }).state.score
  const against = new Race(rival)
  const { state } = new Session(deal)
  const at = (time) => against.lead({ state, time, moveCount: 0 }).theirs
  expect([at(10_000), at(29_999)]).toEqual([scoreAt(10_000), scoreAt(29_999)])
  expect(at(30_000)).toBe(valueOf(checkReplay(rival)).score)
  expect(at(30_000)).toBeGreaterThan(scoreAt(30_000))
})

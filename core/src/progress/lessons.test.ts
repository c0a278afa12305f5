import { describe, expect, test } from 'vitest'
import { groupAt, tileAt } from '../board/index.ts'
import { checkDeal } from '../game/deal.ts'
import { Session } from '../game/session.ts'
import { isWon } from '../rules/goals.ts'
import { isMatching } from '../rules/match/swaps.ts'
import { MODE_IDS } from '../rules/modes/registry.ts'
import { type Move, cellsOf, moveName } from '../rules/move.ts'
import { valueOf, wavesOf } from '../testing/play.ts'
import {
  LESSONS,
  LESSON_IDS,
  type Lesson,
  keyLesson,
  midAir,
  nextMove,
  untaughtScore,
} from './lessons.ts'

/** Plays each move at the moment at which the lesson asks for it. */
function play({ deal, carried }: Lesson, moves: readonly Move[]) {
  const session = new Session(deal)
  const waves = moves.flatMap((each) => {
    const events = valueOf(session.play(each))
    if (!carried) return wavesOf([...events, ...session.settle()])
    const wave = wavesOf(session.advance(session.state.due!))
    session.advance(midAir(session.state)!)
    return wave
  })
  const turn = { state: session.state, at: session.time, made: moves.length }
  return { session, waves, turn }
}

describe.each(LESSON_IDS)('the lesson "%s"', (id) => {
  const lesson = LESSONS[id]

  test('is won by its solution, at its last move', () => {
    expect(checkDeal(lesson.deal)).toBeNull()
    expect(isWon(play(lesson, lesson.solution.slice(0, -1)).session.state)).toBe(false)
    const { session } = play(lesson, lesson.solution)
    session.settle()
    expect([isWon(session.state), session.state.over]).toEqual([true, true])
  })

  test('points to each move of its solution in turn', () => {
    const pointed = lesson.solution.map((_, made) =>
      nextMove(lesson, play(lesson, lesson.solution.slice(0, made)).turn),
    )
    expect(pointed).toEqual(lesson.solution)
  })

  test('after any first move, either says that it is lost or points all the way to a win', () => {
    for (const first of new Session(lesson.deal).moves()) {
      const moves = [first]
      for (let next; (next = nextMove(lesson, play(lesson, moves).turn));) moves.push(next)
      if (moves.length > 1) expect(isWon(play(lesson, moves).session.state)).toBe(true)
    }
  })
})

test.each(['diagonal', 'line', 'bomb', 'wild', 'pair'] as const)(
  'no other first move passes "%s", so its words fit whatever is played',
  (id) => {
    const lesson = LESSONS[id]
    const cells = (each: Move) => moveName(each).split(' ').toSorted()
    const good = new Session(lesson.deal).moves().filter((first) => {
      const { turn } = play(lesson, [first])
      return isWon(turn.state) || nextMove(lesson, turn)
    })
    expect(good.map(cells)).toEqual([cells(lesson.solution[0])])
  },
)

test('only diagonal swaps match on the board that teaches them', () => {
  const session = new Session(LESSONS.diagonal.deal)
  const straight = session
    .moves()
    .filter((each) => each.kind === 'swap')
    .filter(({ from, to }) => from.col === to.col || from.row === to.row)
  expect(straight.filter((swap) => isMatching(session.state.board, swap))).toEqual([])
})

test('a carried chain pays 300, and the same four swaps on a still board 120', () => {
  const { waves } = play(LESSONS.chain, LESSONS.chain.solution)
  expect(waves.map(({ points }) => points)).toEqual([30, 60, 90, 120])
  expect(untaughtScore(LESSONS.chain)).toBe(120)
})

test('twelve rubies pay 100 at once, the biggest group each time 15, and any ruby taken early loses', () => {
  const lesson = LESSONS.colour
  const last = play(lesson, lesson.solution).waves.at(-1)!
  expect(last.cleared.map(({ tile }) => tile.colour)).toEqual(Array(12).fill(1))
  expect(last.points).toBe(100)

  const session = new Session(lesson.deal)
  const size = (each: Move) =>
    each.kind === 'pick' ? groupAt(session.state.board, each.cell).length : 0
  for (const each of lesson.untaught!) {
    expect(size(each)).toBe(Math.max(...session.moves().map(size)))
    valueOf(session.play(each))
  }
  expect([session.state.over, untaughtScore(lesson)]).toEqual([true, 15])

  const start = new Session(lesson.deal)
  for (const first of start.moves()) {
    const ruby = tileAt(start.state.board, cellsOf(first)[0])?.colour === 1
    expect(nextMove(lesson, play(lesson, [first]).turn) === null).toBe(ruby)
  }
})

test('the first three modes each have a lesson of their own', () => {
  expect(MODE_IDS.map(keyLesson)).toEqual([
    'diagonal',
    'chain',
    'colour',
    undefined,
    undefined,
    undefined,
  ])
})

import { describe, expect, test } from 'vitest'
import { groupAt, tileAt } from '../board/index.ts'
import { checkDeal } from '../game/deal.ts'
import { Session } from '../game/session.ts'
import { isMatching } from '../rules/match/swaps.ts'
import { MODE_IDS } from '../rules/modes/registry.ts'
import { type Move, cellsOf, moveName } from '../rules/move.ts'
import { valueOf, wavesOf } from '../testing/play.ts'
import {
  LESSONS,
  LESSON_IDS,
  type Lesson,
  TASTE,
  isPassedBy,
  keyLesson,
  learnerOf,
  midAir,
  nextMove,
  partsOf,
  replyTo,
  untaughtScore,
} from './lessons.ts'

/** Plays each move at the moment at which the lesson asks for it. */
function play(lesson: Lesson, moves: readonly Move[]) {
  const { deal, carried } = lesson
  const session = new Session(deal)
  const waves = moves.flatMap((each) => {
    const events = valueOf(session.play(each))
    if (!carried) return wavesOf([...events, ...session.settle()])
    const wave = wavesOf(session.advance(session.state.due!))
    session.advance(midAir(session.state)!)
    return wave
  })
  const reply = replyTo(lesson, { state: session.state, at: session.time, made: moves.length })
  if (reply) waves.push(...wavesOf([...valueOf(session.play(reply)), ...session.settle()]))
  const turn = { state: session.state, at: session.time, made: moves.length }
  return { session, waves, turn }
}

const PARTS = LESSON_IDS.flatMap((id) =>
  partsOf(id).map((part, index) => [id, index + 1, part] as const),
)

describe.each(PARTS)('the lesson "%s", part %i', (_id, _part, lesson) => {
  const isWon = (state) => isPassedBy(lesson, state)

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
      return isPassedBy(lesson, turn.state) || nextMove(lesson, turn)
    })
    expect(good.map(cells)).toEqual([cells(lesson.solution[0])])
  },
)

test('the first taste is a match, a four, and a great chain', () => {
  const cells = (each: Move) => moveName(each).split(' ').toSorted()
  for (const [made, swap] of TASTE.solution.entries()) {
    const { session, turn } = play(TASTE, TASTE.solution.slice(0, made))
    const others = session.moves().filter((each) => String(cells(each)) !== String(cells(swap)))
    expect(others).toHaveLength(made === 1 ? 1 : 0)
    for (const other of others)
      expect(nextMove(TASTE, play(TASTE, [TASTE.solution[0], other]).turn)).toBeNull()
    expect([isPassedBy(TASTE, turn.state), nextMove(TASTE, turn)]).toEqual([false, swap])
  }
  const turned = TASTE.solution.map((swap) => ({ ...swap, from: swap.to, to: swap.from }))
  for (const swaps of [TASTE.solution, turned]) {
    const { waves, turn } = play(TASTE, swaps)
    const [three, four, ...chain] = waves
    expect([three.cleared.length, three.made]).toEqual([3, []])
    expect(four).toMatchObject({ combo: 1, made: [{ tile: { special: 'line' } }] })
    expect(chain[0]).toMatchObject({ combo: 1, blasts: [{}] })
    expect(chain.length).toBeGreaterThanOrEqual(7)
    expect(isPassedBy(TASTE, turn.state)).toBe(true)
  }
})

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

describe('the duel', () => {
  const [fall, trap, leave, setUp] = partsOf('duel')
  const turned = (swap) => ({ ...swap, from: swap.to, to: swap.from })
  const swapsAfter = (lesson, moves) =>
    play(lesson, moves)
      .session.moves()
      .flatMap((swap) => [swap, turned(swap)])
  /** The player's score, and the other side's. */
  const scores = (lesson, moves = lesson.solution) => {
    const both = play(lesson, moves).session.state.duel.scores
    return learnerOf(lesson.deal) === 0 ? both : both.toReversed()
  }
  const cells = (line) => line.map((swap) => moveName(swap).split(' ').toSorted().join(' '))

  test.each(partsOf('duel'))(
    'has one way to pass part %$, from either end of its swaps',
    (lesson) => {
      const lines = lesson.solution.reduce(
        (begun) => begun.flatMap((line) => swapsAfter(lesson, line).map((swap) => [...line, swap])),
        [[]],
      )
      const passing = lines.filter((line) => isPassedBy(lesson, play(lesson, line).session.state))
      expect(passing.map(cells)).toEqual(Array(2 ** lesson.limit).fill(cells(lesson.solution)))
    },
  )

  test('has two swaps of three gems, of which one brings down three rubies that were in sight', () => {
    const { state } = new Session(fall.deal)
    const waves = new Session(fall.deal).moves().map((swap) => play(fall, [swap]).waves)
    expect(waves.map((each) => each.map(({ points }) => points))).toEqual([[30], [30, 60]])
    const fallen = waves[1][1].cleared.map(({ tile }) => tile)
    expect(fallen).toEqual(state.duel.sight.slice(3).map(([next]) => ({ ...next, colour: 1 })))
    expect(scores(fall)).toEqual([90, 50])
  })

  test('answers the swap that scores most, five rubies for a bomb, by setting that off for 150', () => {
    const [five, blast] = play(trap, trap.solution).waves
    expect(five).toMatchObject({ points: 50, made: [{ tile: { colour: 1, special: 'bomb' } }] })
    expect(blast).toMatchObject({ points: 150, blasts: [{ shape: 'ring' }] })
    expect(scores(trap)).toEqual([60, 150])
  })

  test('is won on the same board by three rubies, which leave no special and only 30 points', () => {
    expect(leave.deal).toEqual(trap.deal)
    const { waves } = play(leave, leave.solution)
    expect(waves).toMatchObject([
      { points: 30, made: [] },
      { points: 30, made: [] },
    ])
    expect(waves[0].cleared.map(({ tile }) => tile.colour)).toEqual([1, 1, 1])
    const outscored = swapsAfter(leave, []).filter((swap) => {
      const [own, other] = scores(leave, [swap])
      return other > own - leave.deal.headStart[0]
    })
    expect(outscored).toHaveLength(swapsAfter(leave, []).length - 2)
  })

  test('is won with two swaps by making that bomb, and setting it off', () => {
    expect(setUp.deal.board).toEqual(trap.deal.board)
    expect(
      play(setUp, setUp.solution)
        .waves.slice(0, 2)
        .map(({ points }) => points),
    ).toEqual([50, 150])
  })
})

test('the first three modes and the duel each have a lesson of their own', () => {
  expect(MODE_IDS.map(keyLesson)).toEqual([
    'diagonal',
    'chain',
    'colour',
    undefined,
    undefined,
    'duel',
  ])
})

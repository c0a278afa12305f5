import { expect, test } from 'vitest'
import { autoplay } from 'gemfall-core/internal/engine'
import { Session, Timeline, modeOf, newDeal } from 'gemfall-core/internal/game'
import { Position, Recording } from './sources.ts'

const replay = autoplay(newDeal('blitz', 3, { seconds: 15 }))
const timeline = Timeline.of(replay)
const mode = modeOf(replay.deal)
const timeOf = (index: number) => replay.moves[index].at
const positionAt = (index: number, until?: number) =>
  new Position(mode, timeline.stateBefore(index), timeOf(index), until)

function runOn(source: Position | Recording, milliseconds: number, frame = 16) {
  const events = []
  for (let { time } = source, end = time + milliseconds; time < end; time += frame)
    events.push(...source.advance(time))
  return events
}

test('a position gives what the game gave, however long it was looked at', () => {
  for (const [index, { at, move }] of replay.moves.slice(0, 8).entries()) {
    const session = Session.resume({ ...replay, moves: replay.moves.slice(0, index), end: at })
    const [played, wait] = [session.play(move), 3_600_000]
    const position = positionAt(index)
    expect(position.advance(wait)).toEqual([])
    const shown = position.play(move)
    if (!played.ok || !shown.ok) throw new Error(`move ${index} is refused`)
    expect([...shown.value, ...runOn(position, 60_000)]).toEqual(
      [...played.value, ...session.settle()].map((event) => ({
        ...event,
        at: event.at - at + wait,
      })),
    )
    expect(position.state).toEqual({ ...session.state, due: null })
  }
})

test('a position in the middle of a chain stands still until a move is made', () => {
  const at = timeOf(0) + 1
  const state = timeline.stateAt(at)
  const position = new Position(mode, state, at)
  expect(state.settled).toBe(false)
  expect(runOn(position, 60_000)).toEqual([])
  expect(position.state).toMatchObject({ board: state.board, settled: true, due: null })
})

test('a position plays no wave after its limit, and is then at rest', () => {
  const position = positionAt(0, timeOf(0))
  expect(position.play(replay.moves[0].move).ok).toBe(true)
  expect(runOn(position, 60_000)).toEqual([])
  expect(position.state).toMatchObject({ score: 0, settled: true, due: null })
})

test.each([7, 250])('a recording tells each event once, in frames of %i ms', (frame) => {
  const from = timeOf(2)
  const recording = new Recording(timeline, from)
  expect(runOn(recording, replay.end, frame)).toEqual(timeline.eventsBetween(from, replay.end))
  expect(recording.moveCount).toBe(replay.moves.length)
})

test('a recording comes to rest when the game did, though no event says so', () => {
  const recording = new Recording(timeline, 0)
  for (let time = 0; time < replay.end; time += 40) {
    recording.advance(time)
    expect(recording.state.settled).toBe(timeline.stateAt(time).settled)
  }
})

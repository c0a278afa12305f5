import { expect, test } from 'vitest'
import { Session, Timeline, newDeal } from 'gemfall-core/internal/game'
import { IN_SIGHT } from 'gemfall-core/internal/rules'
import { Recording } from '../play/sources.ts'
import { SightScene } from './sight.ts'

const FRAME_MS = 10
const PAUSE_MS = 400

const atRest = ({ duel }) =>
  duel.sight.map((gems) => gems.map(({ colour }, place) => ({ colour, place, alpha: 1 })))

function rounded(columns) {
  return columns.map((gems) => gems.map((gem) => ({ ...gem, place: +gem.place.toFixed(6) })))
}

/** Plays a duel frame by frame, and gives each frame's picture. */
function film(deal, swaps = Infinity) {
  const session = new Session(deal)
  const scene = new SightScene(deal.options.rows)
  const frames = []
  const take = (events) => scene.apply(events, session.state.duel.sight)
  const frame = (time) => {
    take(session.advance(time))
    frames.push({ time, state: session.state, columns: rounded(scene.columnsAt(time)) })
  }
  scene.reset(session.state.duel.sight)
  take(session.opening)
  let time = 0
  while (!session.state.over && session.moveCount < swaps) {
    frame(time)
    expect(frames.at(-1).columns).toEqual(atRest(session.state))
    take(session.play(session.moves()[0]).value)
    while (!session.state.settled) frame((time += FRAME_MS))
    for (const end = time + PAUSE_MS; time < end;) frame((time += FRAME_MS))
    expect(scene.busyUntil).toBeLessThan(time)
  }
  return { session, scene, frames }
}

test.each([1, 2, 3])('gems only slide down, leave by the board and fade in (deal %i)', (seed) => {
  const { frames } = film(newDeal('duel', seed))
  const faults = frames.slice(1).flatMap(({ time, columns }, index) =>
    columns.flatMap((gems, col) => {
      const before = frames[index].columns[col]
      const kept =
        before[0]?.place < 0 && !(gems[0]?.place <= before[0].place) ? before.slice(1) : before
      const slid = kept.every(({ colour, place }, each) => {
        const drop = place - gems[each]?.place
        return gems[each]?.colour === colour && drop >= 0 && drop < 0.5
      })
      const faded = gems.slice(kept.length).every(({ alpha }) => alpha < 0.1)
      return slid && faded && gems.every(({ place }) => place < IN_SIGHT) ? [] : [{ time, col }]
    }),
  )
  expect(faults).toEqual([])
})

test('a seek shows each gem where playing through had it', () => {
  const { session, frames } = film(newDeal('duel', 4), 6)
  const timeline = Timeline.of(session.replay())
  const places = (columns) =>
    columns.map((gems) => gems.map(({ colour, place }) => [colour, place]))
  for (const { time, columns } of frames.filter((_, index) => index % 7 === 0)) {
    const recording = new Recording(timeline, time - 1200)
    const scene = new SightScene(8)
    scene.reset(recording.state.duel.sight)
    scene.apply(recording.advance(time), recording.state.duel.sight)
    expect(places(rounded(scene.columnsAt(time))), `at ${time}`).toEqual(places(columns))
  }
})

test('a swap that is taken back brings back the gems that it drew on', () => {
  const { session, scene, frames } = film(newDeal('duel', 5), 1)
  scene.apply(session.undo(), session.state.duel.sight)
  expect(scene.columnsAt(session.time)).not.toEqual(frames[0].columns)
  expect(scene.columnsAt(scene.busyUntil)).toEqual(frames[0].columns)
})

test('a column that has run out stays empty where there is no supply', () => {
  const options = { cols: 4, rows: 4, moves: 2 }
  const board = ['2345', '3452', '5133', '1214']
  const deal = {
    ...newDeal('duel', 0, options),
    board,
    sight: ['6', '64', '2', '5'],
    refill: false,
  }
  const { frames } = film(deal, 1)
  expect(frames.at(-1).columns.map((gems) => gems.length)).toEqual([0, 1, 0, 1])
})

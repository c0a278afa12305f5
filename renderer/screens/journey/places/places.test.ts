import { describe, expect, test } from 'vitest'
import { WAKES_AT, wakingsOf, wokenBy } from '../art/place.ts'
import { ARROWS, type Spot, stopAlong, trailOf } from '../trail.ts'
import { placeOn } from './index.ts'

/** The field between header and footer, and the room that a stop takes with its stars or name. */
const WINDOWS = [
  { name: 'the smallest', field: [480, 255], room: [40, 44] },
  { name: 'a tall one', field: [600, 960], room: [50, 60] },
  { name: 'the smallest with names', field: [900, 440], room: [117, 72] },
  { name: 'a wide one', field: [3440, 1160], room: [300, 180] },
] as const

describe.each([0, 1, 2, 3, 4, 5, 6, 7, 8])('the place on page %i', (page) => {
  const place = placeOn(page)
  const { stops } = trailOf(place.trail)

  test('has ten stops, the Crown if it is the sixth, and something for each waking', () => {
    expect(stops).toHaveLength(page === 5 ? 11 : 10)
    expect(new Set(wakingsOf(place).map(({ name }) => name)).size).toBe(WAKES_AT.length)
  })

  test.each(WINDOWS)('keeps its stops apart, and an arrow apart, in $name', ({ field, room }) => {
    const spots = stops.map(([x, y]): Spot => [(x * field[0]) / 100, (y * field[1]) / 100])
    for (const [index, [x, y]] of spots.entries()) {
      const crowding = spots
        .slice(index + 1)
        .filter((to) => Math.abs(to[0] - x) < room[0] && Math.abs(to[1] - y) < room[1])
      expect(crowding, `at stop ${index + 1}`).toEqual([])
      const reached = ARROWS.map((arrow) => stopAlong(spots, index, arrow))
      for (const beside of [index - 1, index + 1].filter((each) => spots[each]))
        expect(reached, `from stop ${index + 1}`).toContain(beside)
    }
  })
})

test('the first star wakes something, and only the thirtieth wakes the landmark', () => {
  const full = Array.from({ length: 10 }, () => 3)
  expect([[], [1], full.with(4, 2), full].map(wokenBy)).toEqual([0, 1, 5, 6])
})

import { expect, test } from 'vitest'
import { Rng } from '../../base/rng.ts'
import { atOnce } from '../../base/work.ts'
import { OBSTACLES, countObstacles } from '../../board/terrain.ts'
import { tryLevel, winRate } from '../../engine/level/measure.ts'
import {
  draftBoard,
  levelCode,
  mistakesIn,
  readLevelCode,
  readLevelFile,
  tidyLevel,
  writeLevelFile,
} from '../../formats/index.ts'
import { levelKey } from '../../game/level-key.ts'
import { generating } from './generate.ts'
import { dayOrder, endlessOrder, seriesOrder } from './orders.ts'
import { SHAPE_IDS } from './shapes.ts'
import { sketch } from './sketch.ts'

test('every shape takes every obstacle, with a goal for each, and is written as it is', () => {
  const dice = new Rng(1)
  const briefs = SHAPE_IDS.flatMap((shape) =>
    OBSTACLES.flatMap((lead) =>
      [true, lead === 'relic'].map((isPair) => ({ shape, lead, isPair, moves: 30 })),
    ),
  )
  for (const brief of briefs) {
    let draft = null
    for (let turn = 0; turn < 60 && (!draft || mistakesIn(draft).length > 0); turn++)
      draft = sketch(dice, brief)
    expect(draft && mistakesIn(draft), JSON.stringify(brief)).toEqual([])
    const present = OBSTACLES.filter((each) => countObstacles(draftBoard(draft), each) > 0)
    expect(present).toHaveLength(brief.isPair ? 2 : 1)
    expect(present).toContain(brief.lead)
    expect(draft.goals.flatMap(({ obstacle }) => obstacle ?? [])).toEqual(present)
    expect(readLevelFile(writeLevelFile(tidyLevel(draft))).value).toEqual(tidyLevel(draft))
  }
})

// A change here changes every player's daily level. `npm run bench -- workshop` measures many more.
test.each([
  [dayOrder('2027-01-06'), 'Dome of Ivy 125alp8129cd5y 6 10 spare'],
  // Its first outline gives no level.
  [endlessOrder(65), 'Tree of Moss 0hhmirh0miv17w 2 5 spare'],
])('%j gives the same level everywhere, and as hard as was asked', (order, made) => {
  const file = atOnce(generating(order))
  const won = (bot, tries) => winRate([...tryLevel(file, bot, tries, 1)])
  expect(`${file.level.name} ${levelKey(file)} ${file.level.stars.join(' ')}`).toBe(made)
  expect(file.level).toMatchObject(order.place)
  const sent = { ...file, level: { ...file.level, day: undefined, endless: undefined } }
  expect(readLevelCode(levelCode(file)).value).toEqual(sent)
  expect(won('engine', 25)).toBeGreaterThanOrEqual(0.6)
  expect(Math.abs(won('casual', 50) - order.aim)).toBeLessThan(0.2)
})

test('a week grows harder from Monday, and so does a series of any length', () => {
  const week = ['04', '05', '06', '07', '08', '09', '10'].map((day) => dayOrder(`2027-01-${day}`))
  const series = Array.from({ length: 500 }, (_, index) => seriesOrder(7, index))
  for (const aims of [week, series].map((orders) => orders.map(({ aim }) => aim))) {
    expect(aims).toEqual([...new Set(aims)].toSorted((a, b) => b - a))
    expect(aims.at(-1)).toBeGreaterThanOrEqual(0.25)
  }
})

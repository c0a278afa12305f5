import { expect, test } from 'vitest'
import { atOnce } from '../../base/work.ts'
import { levelDeal, readLevelFile, starred } from '../../formats/index.ts'
import { checkReplay } from '../../game/replay.ts'
import { playLevel } from './bots.ts'
import { hardnessOf, measuring, tryLevel, winRate } from './measure.ts'
import { fittingStars } from './stars.ts'

const draftOf = (head: string, side = 6) =>
  readLevelFile(`${head}\n${`${'. '.repeat(side)}\n`.repeat(side)}`).value

test('what Measure says and offers comes true when the bots play it', () => {
  const draft = draftOf('moves: 4\ngoals: 3 emerald, 12 ruby')
  const shares = []
  const work = measuring(draft)
  let step = work.next()
  for (; !step.done; step = work.next()) shares.push(step.value)
  const { wins, tries, offers, hardness, hardestGoal, stars: fitting } = step.value
  expect(fitting).toEqual(atOnce(fittingStars(draft)).level.stars)
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect(shares.at(-1)).toBeLessThanOrEqual(1)

  const file = starred(draft, [0, 0])
  for (const bot of ['random', 'casual', 'engine'])
    expect(wins[bot]).toBe(winRate([...tryLevel(file, bot, tries[bot], 1)]))
  expect([hardness, hardestGoal]).toEqual([hardnessOf(wins), 1])

  expect(offers.map(({ difficulty }) => difficulty)).toEqual(['easy', 'medium', 'hard'])
  for (const { moves, casual, difficulty } of offers) {
    const won = winRate([...tryLevel({ ...file, moves }, 'casual', tries.casual, 1)])
    expect([won, hardnessOf({ casual: won, engine: 1 })]).toEqual([casual, difficulty])
  }
  const [{ moves, stars }] = offers
  const offered = starred({ ...draft, moves }, stars)
  const earned = Array.from(
    { length: 30 },
    (_, turn) => checkReplay(playLevel(levelDeal(offered, 1000 + turn), 'casual')).value.stars,
  )
  expect(earned).toEqual(expect.arrayContaining([1, 2, 3]))
})

test('a level that no bot wins has no stars or offers, and a long one gets fewer tries', () => {
  const measured = atOnce(measuring(draftOf('moves: 200\ncolours: 4\ngoals: 9000 ruby', 9)))
  expect(measured).toMatchObject({ hardness: 'unwon', stars: null, offers: [], hardestGoal: 0 })
  expect(measured.tries.casual).toBeLessThan(20)
})

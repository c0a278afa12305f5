import { expect, test } from 'vitest'
import { checkReplay } from '../../core/src/replay.ts'
import { summarise } from '../../core/src/summary.ts'
import { valueOf } from '../../core/src/testing/play.ts'
import { buildTables } from './tables.ts'
import { playedGame } from './testing/games.ts'

test('a game that was ended before its first move takes no rank', () => {
  const games = [playedGame(1, { moves: 0 }), playedGame(2)]
  const summaries = games.map((game) => summarise(game, valueOf(checkReplay(game.replay))))
  expect(buildTables(summaries).flatMap(({ top }) => top.map(({ id }) => id))).toEqual([
    games[1].id,
  ])
})

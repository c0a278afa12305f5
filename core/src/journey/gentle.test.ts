import { expect, test } from 'vitest'
import { playLevel } from '../engine/index.ts'
import { levelDeal, levelOf, readReplay, writeReplay } from '../formats/index.ts'
import { Session, checkReplay, newDeal, playedOut, withGentleMoves } from '../game/index.ts'
import { journeyLevel } from './journey.ts'

const file = journeyLevel(1)
const plain = levelDeal(file, 1)
const ended = (replay) => playedOut(Session.resume(replay))

test('Gentle gives a level half as many moves again, once, and can be taken off', () => {
  const gentle = withGentleMoves(plain, true)
  expect(gentle.options.moves).toBe(Math.ceil(1.5 * file.moves))
  expect(withGentleMoves(gentle, true)).toEqual(gentle)
  const game = {
    name: '',
    assists: ['gentle' as const],
    daily: null,
    replay: new Session(gentle).replay(),
  }
  const read = readReplay(writeReplay(game, 0))
  expect(read.ok && withGentleMoves(read.value.game.replay.deal, false)).toEqual(plain)
  expect(levelOf(gentle)).toMatchObject({ moves: file.moves })
  const limited = newDeal('blitz', 1, { moves: 20 })
  expect(withGentleMoves(limited, true)).toBe(limited)
})

test('a game is played out from the move that decides it, and not before', () => {
  const won = playLevel(plain, 'engine')
  const at = (count: number) => ({
    ...won,
    moves: won.moves.slice(0, count),
    end: won.moves[count - 1]!.at,
  })
  expect(checkReplay(won)).toMatchObject({ value: { won: true } })
  expect(checkReplay(ended(at(won.moves.length))!)).toEqual(checkReplay(won))
  expect(ended(at(won.moves.length - 1))).toBeNull()

  const timed = { deal: newDeal('blitz', 1), moves: [] }
  expect(ended({ ...timed, end: 59_999 })).toBeNull()
  expect(checkReplay(ended({ ...timed, end: 60_000 })!)).toMatchObject({
    value: { complete: true },
  })
})

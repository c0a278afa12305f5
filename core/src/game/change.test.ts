import { expect, test } from 'vitest'
import { Rng } from '../base/rng.ts'
import { type GameChange, changeBetween, withChanges } from './change.ts'
import { newDeal } from './deal.ts'
import type { Game } from './game.ts'
import { Session } from './session.ts'

const LABEL = { id: 'game-000001', name: 'Ada', assists: [], daily: null }

function gameOf(session: Session, replay = session.lazyReplay()): Game {
  const { undone, moveCount, time } = session
  return {
    ...LABEL,
    playedAt: new Date(time).toISOString(),
    replay,
    ...(moveCount > 1 && { hinted: [0, moveCount - 1] }),
    ...(undone.length > 0 && { undone }),
  }
}

test('through moves, undos and redos, the changes give each game, and no earlier one alters', () => {
  const [session, rng] = [new Session(newDeal('collapse', 1)), new Rng(1)]
  const first = gameOf(session, session.replay())
  const [sent, built, plain] = [[gameOf(session)], [first], [first]]
  const changes: GameChange[] = []
  for (let save = 0; save < 40; save++) {
    for (let steps = rng.below(3); steps > 0; steps--) {
      session.advance(session.time + 1000)
      const choice = rng.below(5)
      if (choice === 0) session.undo()
      else if (choice === 1) session.redo()
      else if (session.moves().length > 0) session.play(rng.pick(session.moves()))
    }
    const game = gameOf(session)
    const change = changeBetween(sent.at(-1)!, game)!
    expect(change.moves?.added.length ?? 0).toBeLessThan(3)
    changes.push(change)
    sent.push(game)
    built.push(withChanges(built.at(-1)!, [change])!)
    plain.push(gameOf(session, session.replay()))
  }
  expect(sent).toEqual(plain)
  expect(built).toEqual(plain)
  expect(withChanges(first, changes)).toEqual(plain.at(-1))
  for (const [from, to] of [
    [5, 30],
    [31, 30],
    [40, 2],
  ] as const)
    expect(withChanges(built[from]!, [changeBetween(built[from]!, built[to]!)!])).toEqual(plain[to])
  expect(built).toEqual(plain)
})

test('no change holds a new name, assist or deal, or keeps moves that are not there', () => {
  const game = gameOf(new Session(newDeal('blitz', 1)))
  const other = new Session(newDeal('blitz', 2)).replay()
  for (const part of [{ name: 'Bo' }, { assists: ['hint'] as const }, { replay: other }])
    expect(changeBetween(game, { ...game, ...part })).toBeNull()
  const change = { playedAt: game.playedAt, end: 0, moves: { kept: 1, added: [] } }
  expect(withChanges(game, [change])).toBeNull()
})

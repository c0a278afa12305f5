import { describe, expect, test } from 'vitest'
import { Rng } from '../base/rng.ts'
import { type Cell, cellAt, cellName } from '../board/cell.ts'
import { groupAt } from '../board/groups.ts'
import { readReplay, writeReplay } from '../formats/replay-file.ts'
import { type GameEvent, dropMs } from '../rules/events.ts'
import { runsOf } from '../rules/match/runs.ts'
import type { State } from '../rules/mode.ts'
import { MODES, MODE_IDS, type ModeId } from '../rules/modes/registry.ts'
import { type Move, cellsOf } from '../rules/move.ts'
import { anyDeal } from '../testing/deals.ts'
import { anyLevel } from '../testing/levels.ts'
import { Mirror } from '../testing/mirror.ts'
import { eagerMove, valueOf } from '../testing/play.ts'
import type { Deal } from './deal.ts'
import { playThrough } from './replay.ts'
import { Session } from './session.ts'
import fc from 'fast-check'

/** Waits, mostly short enough that the next move comes during a cascade. */
const anyWaits = fc.array(
  fc.oneof(
    { weight: 6, arbitrary: fc.integer({ min: 0, max: 500 }) },
    { weight: 1, arbitrary: fc.integer({ min: 500, max: 6000 }) },
  ),
  { minLength: 5, maxLength: 40, size: 'max' },
)

interface Script {
  readonly deal: Deal
  readonly waits: readonly number[]
  /** The longest frame, in milliseconds. */
  readonly frame?: number
  readonly watch?: (session: Session, events: readonly GameEvent[]) => void
}

function play({ deal, waits, frame = Infinity, watch }: Script) {
  const session = new Session(deal)
  const rng = new Rng(deal.seed)
  const frames = new Rng(frame)
  const events: GameEvent[] = []
  const hear = (heard: readonly GameEvent[]) => {
    events.push(...heard)
    watch?.(session, heard)
  }
  hear(session.opening)
  let time = 0
  for (const wait of waits) {
    const until = time + wait
    while (time < until) {
      time = Math.min(until, time + (frame * (1 + frames.below(100))) / 100)
      hear(session.advance(time))
    }
    const moves = session.moves()
    if (moves.length === 0) continue
    const idle = rng.below(5) === 0
    hear(valueOf(session.play((!idle && eagerMove(session, rng)) || rng.pick(moves))))
  }
  return { session, events }
}

type Subject = ModeId | 'a level'

const anyScript = (id: Subject) =>
  fc.record({ deal: id === 'a level' ? anyLevel : anyDeal(id, 9), waits: anyWaits })

function checkScripts(id: Subject, numRuns: number, property: (script: Script) => void): void {
  fc.assert(fc.property(anyScript(id), property), { seed: 1, numRuns })
}

function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) freeze(part)
  }
  return value
}

/** Every pick, and every swap of cells up to two apart, on the board and just off it. */
function* attempts({ board }: State): Generator<Move> {
  const size = { cols: board.cols + 1, rows: board.rows + 1 }
  for (let index = 0; index < size.cols * size.rows; index++) {
    const from = cellAt(size, index)
    yield { kind: 'pick', cell: from }
    for (let near = 0; near < 16; near++) {
      const to = { col: from.col - 1 + (near >> 2), row: from.row - 1 + (near & 3) }
      yield { kind: 'swap', from, to }
    }
  }
}

/** The same for a swap either way round, and for any tile of a group. */
function keyOf({ board }: State, move: Move): string {
  const cells: Cell[] = move.kind === 'pick' ? groupAt(board, move.cell) : cellsOf(move)
  return cells.map(cellName).toSorted().join()
}

describe.each<Subject>([...MODE_IDS, 'a level'])('%s', (id) => {
  const mode = MODES[id === 'a level' ? 'blitz' : id]

  test('a replay equals the live game at any frame rate', () => {
    let midCascade = 0
    fc.assert(
      fc.property(anyScript(id), fc.integer({ min: 4, max: 200 }), (script, frame) => {
        const live = play({ ...script, frame })
        const replay = live.session.replay()
        const events: GameEvent[] = []
        let settled = true
        const state = playThrough(replay, (step, _, byMove) => {
          events.push(...step.events)
          if (byMove && !settled) midCascade++
          settled = step.state.settled
        })
        expect(valueOf(state)).toEqual(live.session.state)
        expect(JSON.stringify(events)).toBe(JSON.stringify(live.events))
        expect(play(script).session.replay()).toEqual(replay)
      }),
      { seed: 1, numRuns: 25 },
    )
    expect(midCascade > 100).toBe(id === 'gemmatch' || id === 'blitz')
  })

  test('a game comes back whole from its file, and carries on the same', () => {
    checkScripts(id, 15, (script) => {
      const { session } = play(script)
      const game = { name: '', assists: [], daily: null, replay: session.replay() }
      const read = valueOf(readReplay(writeReplay(game, session.state.score)))
      const resumed = Session.resume(read.game.replay)
      expect(resumed.state).toEqual(session.state)
      expect(resumed.advance(1e6)).toEqual(session.advance(1e6))
    })
  })

  test('the events alone rebuild the board and the score, with no hole and no shared cell', () => {
    checkScripts(id, 25, (script) => {
      const mirror = new Mirror()
      const watch = ({ state }: Session, events: readonly GameEvent[]) => {
        mirror.hear(events)
        expect(JSON.stringify(mirror.board)).toBe(JSON.stringify(state.board))
        expect(mirror.score).toBe(state.score)
      }
      const { session } = play({ ...script, watch })
      watch(session, session.advance(1e6))
    })
  })

  test('moves lists exactly what play accepts, each once', () => {
    checkScripts(id, 20, (script) => {
      const { state, time } = play(script).session
      const accepted = [...attempts(state)].filter((move) => mode.play(state, move, time).ok)
      const listed = mode.moves(state, time).map((move) => keyOf(state, move))
      expect(listed.toSorted()).toEqual(
        [...new Set(accepted.map((move) => keyOf(state, move)))].toSorted(),
      )
    })
  })

  test('inputs are never mutated', () => {
    checkScripts(id, 10, (script) => {
      // A write to anything frozen throws.
      const watch = (session: Session, events: readonly GameEvent[]) =>
        freeze([session.state, session.replay().moves, events])
      const frozen = play({ ...script, deal: freeze(structuredClone(script.deal)), watch })
      expect(frozen.session.state).toEqual(play(script).session.state)
    })
  })

  test('every chain ends, on a board that has a move unless the game is over', () => {
    checkScripts(id, 25, (script) => {
      const { session } = play(script)
      for (let ticks = 0; !session.state.settled && ticks < 200; ticks++) {
        session.advance(session.state.due ?? 0)
      }
      const { settled, over, board } = session.state
      expect(settled).toBe(true)
      expect(session.moves().length > 0).toBe(!over)
      if (mode.ruleset === 'match') expect(runsOf(board)).toEqual([])
      const empty = board.tiles.filter((tile, index) => !tile !== !!board.terrain?.[index].hole)
      if (mode.ruleset === 'match') expect(empty).toEqual([])
    })
  })
})

test.each(MODE_IDS.filter((id) => MODES[id].ruleset === 'match'))(
  '%s swaps no tile that an event still has on the move',
  (id) => {
    checkScripts(id, 15, (script) => {
      const arrives = new Map<number, number>()
      for (const event of play(script).events) {
        if (!('shifts' in event)) continue
        for (const shift of event.shifts) {
          const { tile } = shift
          if (event.kind === 'swap')
            expect(event.at).toBeGreaterThanOrEqual(arrives.get(tile.id) ?? 0)
          arrives.set(tile.id, event.at + (event.kind === 'swap' ? event.duration : dropMs(shift)))
        }
      }
    })
  },
)

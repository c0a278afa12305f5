import { fail, ok } from '../../base/result.ts'
import { fall } from '../../board/gravity.ts'
import { allGroups, hasGroup } from '../../board/groups.ts'
import { type GameEvent, type WaveEvent, fallEvent } from '../events.ts'
import { afterMove, afterWave, isDecided, startEnding } from '../goals.ts'
import type { About, Mode, Setup, State, Step } from '../mode.ts'
import { CLEAR_MS, CLOSE_MS, DEAL_MS } from '../timing.ts'
import { dealCollapse } from './deal.ts'
import { type Picked, pickGroup } from './pick.ts'

/** Plain tiles, none of them floating. */
function accepts({ board }: Setup): boolean {
  return !!board && !board.tiles.some((tile) => tile?.special) && fall(board).shifts.length === 0
}

function start({ options, seed, board = dealCollapse(options, seed).board, goals }: Setup): Step {
  const over = !hasGroup(board)
  const events: GameEvent[] = [{ kind: 'deal', at: -DEAL_MS, duration: DEAL_MS, board }]
  if (over) events.push({ kind: 'over', at: 0, duration: 0 })
  const state = { options, board, score: 0, combo: 0, largest: 0, due: null, settled: true, over }
  return { state: { ...state, ...startEnding(options.moves, goals) }, events }
}

function applyPick(state: State, picked: Picked, at: number): Step {
  const { board, group, points, bonus, falls, slides } = picked
  const cleared = group.map((placed) => ({ ...placed, delay: 0, into: null }))
  const wave: WaveEvent = {
    kind: 'wave',
    at,
    duration: CLEAR_MS,
    combo: 1,
    points,
    cleared,
    made: [],
    blasts: [],
    pairs: [],
  }
  const events: GameEvent[] = [wave]
  let time = at + CLEAR_MS
  const then = (event: GameEvent) => {
    events.push(event)
    time += event.duration
  }
  const score = state.score + points + bonus
  const ending = { ...afterMove(state), ...afterWave(state, { wave, score, board }) }
  const over = !hasGroup(board) || isDecided(ending)
  if (falls.length > 0) then(fallEvent(falls, time))
  if (slides.length > 0) then({ kind: 'close', at: time, duration: CLOSE_MS, shifts: slides })
  if (bonus > 0) then({ kind: 'bonus', at: time, duration: 0, points: bonus })
  if (over) then({ kind: 'over', at: time, duration: 0 })
  const largest = Math.max(state.largest, group.length)
  return {
    state: { ...state, ...ending, board, score, combo: group.length, largest, over },
    events,
  }
}

/** Nothing here depends on time: a pick takes effect at once, and its events only pace the view. */
export function collapseMode(about: About): Mode {
  return {
    ...about,
    ruleset: 'collapse',
    canUndo: true,
    limits: {
      cols: { min: 4, max: 30 },
      rows: { min: 4, max: 30 },
      colours: { min: 2, max: 7 },
      seconds: null,
      moves: null,
    },
    offered: ['cols', 'rows', 'colours'],
    presets: [
      { cols: 8, rows: 8, colours: 3 },
      { cols: 12, rows: 10, colours: 4 },
      { cols: 15, rows: 15, colours: 5 },
    ],
    accepts,
    start,
    moves: (state) =>
      allGroups(state.board).flatMap(([cell]) => (cell ? [{ kind: 'pick', cell } as const] : [])),
    play(state, move, at) {
      if (move.kind !== 'pick') return fail('wrong-kind')
      const picked = pickGroup(state.board, move.cell, state.options.closeColumns === true)
      return picked.ok ? ok(applyPick(state, picked.value, at)) : picked
    },
    tick: (state) => ({ state, events: [] }),
  }
}

// The window's side of the Collapse solver, whose code is the workers'.

import { type Hint, type KnownGame, type Solution, better } from 'gemfall-core/internal/engine'
import type { Deal } from 'gemfall-core/internal/game'
import type { State } from 'gemfall-core/internal/rules'
import type { SearchOrder } from './protocol.ts'
import { runJob } from './workers.ts'

const HINT_MS = 150
const MAX_LANES = 8
const DEALS_KEPT = 16
const LINES_KEPT = 4

interface Notes {
  par?: KnownGame
  /** Newest first. Hints carry these on, so that one after another they make one game. */
  lines: readonly KnownGame[]
}

const notebook = new Map<string, Notes>()

function notesOn(deal: Deal): Notes {
  const key = JSON.stringify(deal)
  const notes = notebook.get(key) ?? { lines: [] }
  notebook.delete(key)
  notebook.set(key, notes)
  for (const old of [...notebook.keys()].slice(0, -DEALS_KEPT)) notebook.delete(old)
  return notes
}

function orderFor(deal: Deal, { board }: State, ms: number): SearchOrder {
  const { lines, par } = notesOn(deal)
  return {
    position: { board, closeColumns: deal.options.closeColumns === true },
    known: par ? [...lines, par] : lines,
    until: Date.now() + ms,
    lane: 0,
    lanes: 1,
  }
}

function remember(deal: Deal, { board }: State, solution: Solution): void {
  const notes = notesOn(deal)
  notes.lines = [{ board, solution }, ...notes.lines].slice(0, LINES_KEPT)
}

export async function findPick(
  deal: Deal,
  state: State,
  signal: AbortSignal,
): Promise<Hint | null> {
  signal.throwIfAborted()
  if (state.over) return null
  const solution = await runJob({ name: 'search', input: orderFor(deal, state, HINT_MS) }, signal)
  remember(deal, state, solution)
  const [cell] = solution.moves
  return cell ? { move: { kind: 'pick', cell } } : null
}

export async function findPar(deal: Deal, signal: AbortSignal): Promise<Solution> {
  signal.throwIfAborted()
  const notes = notesOn(deal)
  notes.par ??= await runJob({ name: 'par', input: deal }, signal)
  return notes.par.solution
}

/**
 * The best way on from a Collapse position that all cores find in this time; its score leaves out
 * the points made so far. An abort does not reject: it answers with the best game so far.
 */
export async function findBestGame(
  deal: Deal,
  state: State,
  seconds: number,
  signal: AbortSignal,
): Promise<Solution> {
  const lanes = Math.min(MAX_LANES, navigator.hardwareConcurrency)
  const order = { ...orderFor(deal, state, seconds * 1000), lanes }
  const stop = new AbortController()
  const found: Solution[] = []
  const hear = (solution: Solution): void => {
    found.push(solution)
    if (signal.aborted || solution.exact) stop.abort()
  }
  // With nothing found yet, the first game to arrive stops the search.
  const stopIfFound = (): void => {
    if (found.length > 0) stop.abort()
  }
  signal.addEventListener('abort', stopIfFound, { signal: stop.signal })
  const ends = await Promise.allSettled(
    Array.from({ length: lanes }, (_, lane) =>
      runJob({ name: 'search', input: { ...order, lane } }, stop.signal, hear).then(hear),
    ),
  )
  stop.abort()
  if (found.length === 0) throw new Error('the engine found no game', { cause: ends })
  const best = found.reduce(better)
  remember(deal, state, best)
  return best
}

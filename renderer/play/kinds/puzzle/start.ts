// The ways into a puzzle. Each takes up a try that was left open before it starts another.
import { signal } from '@preact/signals'
import { Rng } from 'gemfall-core/internal/base'
import {
  type Miss,
  type Opening,
  type PastPuzzle,
  type PuzzleRecord,
  type PuzzleTry,
  type Rush,
  type TrySource,
  dailyPuzzle,
  dailySource,
  localDate,
  missedAfter,
  newTry,
  nextDailyDate,
  openingAt,
  ratedOpening,
  sourceOfFound,
  sourceOfTodays,
} from 'gemfall-core/internal/progress'
import type { FoundPuzzle, RatedPuzzle, Theme } from 'gemfall-core/internal/puzzles'
import type { Misses } from '../../../../electron/shared/contract.ts'
import { crossBoundary } from '../../../input/actions.ts'
import { whileBusy } from '../../../input/busy.ts'
import { whoPlays } from '../../../players/who-plays.ts'
import { bridge } from '../../../state/bridge.ts'
import { playerId, playerName } from '../../../state/players.ts'
import { back, go } from '../../../state/routes.ts'
import type { PastList, Series } from '../../../state/series.ts'
import { settings } from '../../../state/settings.ts'
import { noteStoredChange } from '../../../state/stored.ts'
import { t } from '../../../text/text.ts'
import { toast } from '../../../ui/toasts.tsx'
import { randomSeed } from '../../random-seed.ts'

export async function loadBank(): Promise<readonly RatedPuzzle[]> {
  return (await import('gemfall-core/internal/bank')).BANK
}

/** The player's, as last loaded or changed. A route's record is older than a heart given since. */
export const favourites = signal<Readonly<PuzzleRecord['favourites']>>({})

export async function loadRecord(): Promise<PuzzleRecord> {
  const record = await bridge.call('puzzleRecord', playerId.peek())
  favourites.value = record.favourites
  return record
}

async function loadTry(id: string | undefined): Promise<PuzzleTry | null> {
  return id ? bridge.call('loadTry', id) : null
}

/** The try at that day's puzzle that counts. */
export function loadDailyTry(record: PuzzleRecord, date: string): Promise<PuzzleTry | null> {
  return loadTry(record.dailies[date]?.id)
}

/** `undefined` if its file cannot be read just now. */
export async function loadPast({ id, heldBy }: PastPuzzle): Promise<RatedPuzzle | undefined> {
  return (await loadBank()).find((each) => each.id === id) ?? (await loadTry(heldBy))?.puzzle
}

export function loadMisses(): Promise<Misses> {
  return bridge.call('misses', localDate(new Date()))
}

export function freshRng(): Rng {
  return new Rng(randomSeed())
}

export function freshLabel(): Pick<PuzzleTry, 'id' | 'name' | 'owner' | 'at'> {
  return {
    id: crypto.randomUUID(),
    name: playerName.peek(),
    owner: playerId.peek(),
    at: new Date().toISOString(),
  }
}

function asPlayer(open: (record: PuzzleRecord) => Promise<void>): Promise<void> {
  return whileBusy(async () => {
    if (await whoPlays()) await open(await loadRecord())
  })
}

/** It is stored before it is seen, so that leaving does not deal another. */
async function show(
  record: PuzzleRecord,
  { left, fresh }: Opening,
  series?: Series,
): Promise<void> {
  const open = await loadTry(left)
  const tried = open ?? (fresh && newTry({ ...freshLabel(), ...fresh }))
  if (!tried) return toast(t().puzzles.allSeen)
  if (!open) await bridge.call('keepTry', tried)
  go('puzzle', { tried, record, ...series })
}

function showAt(
  record: PuzzleRecord,
  puzzle: RatedPuzzle,
  source: TrySource,
  series?: Series,
): Promise<void> {
  return show(record, openingAt(record, puzzle, source, localDate(new Date())), series)
}

export function playRated(themes?: readonly Theme[]): Promise<void> {
  return asPlayer(async (record) => {
    const wish = { difficulty: settings.value.puzzleDifficulty, themes }
    await show(record, ratedOpening(await loadBank(), record, wish, freshRng()))
  })
}

/** It is practice, unless it can still keep the streak. */
export function playAgain(puzzle: RatedPuzzle, series: Series): Promise<void> {
  const { after } = series
  return asPlayer(async (record) => {
    const isTodays = after?.kind === 'daily' && after.date === localDate(new Date())
    const source: TrySource = isTodays ? sourceOfTodays(record, after.date) : { kind: 'again' }
    if (source.kind === 'daily') return showAt(record, puzzle, source)
    go('puzzle', { tried: newTry({ ...freshLabel(), puzzle, source }), record, ...series })
  })
}

/** Opens it to be stepped through. Nothing is stored. */
export function showSolution(puzzle: RatedPuzzle, series: Series): Promise<void> {
  return asPlayer(async (record) => {
    const tried = { ...newTry({ ...freshLabel(), puzzle, source: { kind: 'again' } }), shown: true }
    go('puzzle', { tried, record, ...series })
  })
}

/** The first of these. A favourite that is still to do is no repeat, so it opens as its code would. */
export function playPast(list: PastList, left: readonly PastPuzzle[]): Promise<void> {
  return asPlayer(async (record) => {
    const [first, ...later] = left
    if (!first) return
    const [puzzle, bank] = await Promise.all([loadPast(first), loadBank()])
    const series = { past: { list, left } }
    if (!puzzle) return playPast(list, later)
    if (first.result !== 'unfinished') return playAgain(puzzle, series)
    const found = { puzzle, inBank: bank.includes(puzzle) }
    await showAt(record, puzzle, sourceOfFound(bank, found, localDate(new Date())), series)
  })
}

export function playDaily(date: string): Promise<void> {
  return asPlayer(async (record) => {
    const first = await loadDailyTry(record, date)
    if (first) go('puzzle', { tried: first, record })
    else await showAt(record, dailyPuzzle(await loadBank(), date), dailySource(date, new Date()))
  })
}

export function playMiss(miss: Miss): Promise<void> {
  return asPlayer((record) =>
    showAt(record, miss.puzzle, { kind: 'miss', game: miss.game }, { miss }),
  )
}

export async function playFound(found: FoundPuzzle): Promise<void> {
  const source = sourceOfFound(await loadBank(), found, localDate(new Date()))
  if (source.kind === 'daily') return playDaily(source.date)
  return asPlayer((record) => showAt(record, found.puzzle, source))
}

/** Begins a Rush, or shows how a `past` one went. */
export function openRush(past?: Rush): Promise<void> {
  return asPlayer(async (record) => go('rush', { bank: await loadBank(), record, past }))
}

async function nextInSeries(
  puzzle: RatedPuzzle,
  { after, rush, past }: Series,
): Promise<(() => Promise<void>) | undefined> {
  const today = localDate(new Date())
  if (past) return past.left.length > 1 ? () => playPast(past.list, past.left.slice(1)) : undefined
  if (rush) {
    const [id] = missedAfter(rush, puzzle.id)
    const next = (await loadBank()).find((each) => each.id === id)
    return next && (() => playAgain(next, { rush }))
  }
  if (after?.kind === 'miss') {
    const { first, due } = await loadMisses()
    const [miss] = first.slice(0, due)
    return miss && (() => playMiss(miss))
  }
  if (after?.kind === 'daily' && after.date < today) {
    const date = nextDailyDate(await loadRecord(), after.date, today)
    return date === undefined ? undefined : () => playDaily(date)
  }
  return () => playRated(after?.kind === 'rated' ? after.themes : undefined)
}

/** Goes on with what was begun, and at its end leads back to where that was. */
export function playNext(puzzle: RatedPuzzle, series: Series): Promise<void> {
  return whileBusy(async () => {
    const play = await nextInSeries(puzzle, series)
    if (play) await play()
    else back()
  })
}

function keepNote(puzzle: RatedPuzzle, source: TrySource): Promise<boolean> {
  return bridge.call('keepTry', newTry({ ...freshLabel(), puzzle, source }))
}

export function toggleFavourite(puzzle: RatedPuzzle): void {
  const given = !favourites.peek()[puzzle.id]
  favourites.value = { ...favourites.peek(), [puzzle.id]: given }
  void keepNote(puzzle, { kind: 'heart', given })
}

async function listMiss({ puzzle }: Miss, dismissed: boolean): Promise<void> {
  await keepNote(puzzle, { kind: 'listing', dismissed })
  noteStoredChange()
}

/** The offer to put it back is made once the screen has moved `on`, so that it stays there. */
export async function dismissMiss(miss: Miss, on?: () => Promise<void>): Promise<void> {
  const { puzzles, data } = t()
  await whileBusy(() => listMiss(miss, true).then(on))
  // The next row has come under the pointer.
  crossBoundary()
  const offer = { label: data.putBack, take: () => listMiss(miss, false) }
  toast(puzzles.misses.dismissed, 'screen', { offer })
}

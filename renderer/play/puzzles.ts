// The ways into a puzzle. Each takes up a try that was left open before it starts another.
import { Rng } from 'gemfall-core/internal/base'
import {
  type Miss,
  type PuzzleRecord,
  type PuzzleTry,
  type TrySource,
  dailyPuzzle,
  dailyPuzzleTry,
  dueMisses,
  localDate,
  newTry,
  nextPuzzle,
  openMissTry,
  openTry,
  ratingHistory,
  sourceOfTodays,
} from 'gemfall-core/internal/progress'
import type { FoundPuzzle, RatedPuzzle, Theme } from 'gemfall-core/internal/puzzles'
import { bridge } from '../state/bridge.ts'
import { go } from '../state/routes.ts'
import { settings } from '../state/settings.ts'
import { describeRating } from '../text/describe-puzzle.ts'
import { t } from '../text/text.ts'
import { askName } from '../ui/ask-name.tsx'
import { toast } from '../ui/toasts.tsx'

let opening = false

export async function loadBank(): Promise<readonly RatedPuzzle[]> {
  return (await import('gemfall-core/internal/bank')).BANK
}

export function loadRecord(): Promise<PuzzleRecord> {
  return bridge.call('puzzleRecord', settings.value.name ?? '')
}

/** The player's rating as it is written, or `null` before their first puzzle. */
export async function loadStanding(): Promise<string | null> {
  const latest = ratingHistory(await loadRecord()).at(-1)
  return latest ? describeRating(latest) : null
}

export function freshRng(): Rng {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1))
  return new Rng(seed)
}

export function freshLabel(): Pick<PuzzleTry, 'id' | 'name' | 'at'> {
  return { id: crypto.randomUUID(), name: settings.value.name ?? '', at: new Date().toISOString() }
}

/** One at a time, or a double click would open two puzzles and leave one unseen. */
async function asPlayer(open: (record: PuzzleRecord) => Promise<void>): Promise<void> {
  if (opening) return
  opening = true
  try {
    if (settings.value.name !== null || (await askName())) await open(await loadRecord())
  } finally {
    opening = false
  }
}

/** It is stored before it is seen, so that leaving does not deal another. */
async function show(record: PuzzleRecord, puzzle: RatedPuzzle, source: TrySource): Promise<void> {
  const isSame = (each: PuzzleTry): boolean =>
    each.puzzle.id === puzzle.id && JSON.stringify(each.source) === JSON.stringify(source)
  const left =
    source.kind === 'miss'
      ? openMissTry(record, puzzle.id, new Date().toISOString())
      : openTry(record, isSame)
  const tried = left ?? newTry({ ...freshLabel(), puzzle, source })
  if (!left) await bridge.call('keepTry', tried)
  go('puzzle', { tried, record })
}

export function openRatedTry(record: PuzzleRecord, theme?: Theme): PuzzleTry | undefined {
  return openTry(record, ({ source }) => source.kind === 'rated' && source.theme === theme)
}

export function playRated(theme?: Theme): Promise<void> {
  return asPlayer(async (record) => {
    const left = openRatedTry(record, theme)
    if (left) return go('puzzle', { tried: left, record })
    const wish = { difficulty: settings.value.puzzleDifficulty, theme }
    const puzzle = nextPuzzle(await loadBank(), record, wish, freshRng())
    if (puzzle) await show(record, puzzle, { kind: 'rated', ...(theme && { theme }) })
    else toast(t().puzzles.allSeen)
  })
}

/** Nothing of it is stored, unless it can still keep the streak. Next goes on as it would `after`. */
export function playAgain(puzzle: RatedPuzzle, after?: TrySource): Promise<void> {
  return asPlayer(async (record) => {
    const isTodays = after?.kind === 'daily' && after.date === localDate(new Date())
    const source: TrySource = isTodays ? sourceOfTodays(record, after.date) : { kind: 'again' }
    if (source.kind === 'daily') return show(record, puzzle, source)
    go('puzzle', { tried: newTry({ ...freshLabel(), puzzle, source }), record, after })
  })
}

export function playDaily(date: string): Promise<void> {
  return asPlayer(async (record) => {
    const first = dailyPuzzleTry(record, date)
    if (first) go('puzzle', { tried: first, record })
    else await show(record, dailyPuzzle(await loadBank(), date), { kind: 'daily', date })
  })
}

export function missesDueNow(record: PuzzleRecord): Miss[] {
  return dueMisses(record, new Date().toISOString())
}

export function playMiss({ puzzle, game }: Miss): Promise<void> {
  return asPlayer((record) => show(record, puzzle, { kind: 'miss', game }))
}

/** Today's puzzle is the daily, however it is come by. */
export async function playFound({ puzzle, inBank }: FoundPuzzle): Promise<void> {
  const today = localDate(new Date())
  if (inBank && dailyPuzzle(await loadBank(), today).id === puzzle.id) return playDaily(today)
  return asPlayer((record) => show(record, puzzle, { kind: inBank ? 'bank' : 'shared' }))
}

export function startRush(): Promise<void> {
  return asPlayer(async (record) => go('rush', { bank: await loadBank(), record }))
}

import { earlierFirst } from 'gemfall-core/internal/game'
import {
  type Miss,
  type PastPuzzle,
  type PuzzleRecord,
  type PuzzleTry,
  type Rush,
  enterRush,
  enterTry,
  missState,
  missesInTurn,
  noPuzzles,
  pastPuzzles,
  rushTable,
} from 'gemfall-core/internal/progress'
import { resultOf } from 'gemfall-core/internal/puzzles'
import type { Misses } from '../../shared/contract.ts'
import { inSlices, inSteps } from '../files/slices.ts'
import { PUZZLES, type PuzzleEntry, type PuzzleSummary } from '../kinds/puzzle-entry.ts'
import { Cache, plainCacheFile } from '../records/cache.ts'
import type { Records } from './records.ts'

/** The rest come up as these are solved. */
const LISTED_MISSES = 8

interface PuzzleRecords {
  nextOrder: number
  readonly byPlayer: Record<string, PuzzleRecord>
}

function enter({ byPlayer }: PuzzleRecords, entry: PuzzleSummary): void {
  const record = (byPlayer[entry.owner] ??= noPuzzles())
  if ('source' in entry) enterTry(record, entry)
  else enterRush(record, entry)
}

/** Every player's tries and Rushes. What follows from them is cached, and each new step is entered into that. */
export class Puzzles {
  readonly standing: Cache<PuzzleRecords>
  readonly #records: Records

  constructor(records: Records) {
    const { puzzles, disk } = records
    this.#records = records
    this.standing = new Cache<PuzzleRecords>({
      cacheFile: plainCacheFile(disk, 'puzzle-records'),
      sources: [puzzles],
      key: () => records.viewKey,
      refresh: () => puzzles.refresh(),
      async make() {
        const standing = { nextOrder: puzzles.nextOrder(), byPlayer: {} }
        await inSlices(records.shown(puzzles).sort(earlierFirst), (entry) => enter(standing, entry))
        return standing
      },
      isEmpty: ({ byPlayer }) => Object.keys(byPlayer).length === 0,
    })
  }

  async recordOf(player: string): Promise<PuzzleRecord> {
    const { byPlayer } = await this.standing.get()
    return (Object.hasOwn(byPlayer, player) && byPlayer[player]) || noPuzzles()
  }

  async rushTable(): Promise<Rush[]> {
    return rushTable(
      Object.values((await this.standing.get()).byPlayer).flatMap(({ rushes }) => rushes),
    )
  }

  async pastOf(player: string): Promise<PastPuzzle[]> {
    const records = this.#records
    await records.puzzles.refresh()
    const own = records.shown(records.puzzles).filter(({ owner }) => owner === player)
    return pastPuzzles(own.sort(earlierFirst))
  }

  async loadTry(id: string): Promise<PuzzleTry | null> {
    const { puzzles } = this.#records
    await puzzles.list()
    const entry = await inSteps(puzzles.loading(id))
    return entry?.kind === 'try' ? this.#records.asToday(entry) : null
  }

  /** It takes its place in the order when it is opened, and again when it is decided. */
  keepTry(attempt: PuzzleTry): Promise<boolean> {
    return this.#keep(attempt.id, (next, known) => {
      const before = known?.kind === 'try' ? known : undefined
      const order = before && (resultOf(before) || !resultOf(attempt)) ? before.order : next
      return { ...attempt, kind: 'try', order, opened: before?.opened ?? next }
    })
  }

  keepRush(rush: Rush): Promise<boolean> {
    return this.#keep(rush.id, (next, known) => ({
      ...rush,
      kind: 'rush',
      order: known?.order ?? next,
    }))
  }

  /** Misses are a game's, so they go and return with it. */
  async missesOf(player: string, today: string): Promise<Misses> {
    const records = this.#records
    const { games, analyses } = records
    const [record] = await Promise.all([this.recordOf(player), games.refresh(), analyses.refresh()])
    const all = records
      .shown(games)
      .filter(({ id, owner }) => owner === player && analyses.get(id)?.misses?.length)
      .sort((a, b) => earlierFirst(b, a))
      .flatMap((game) => analyses.get(game.id)?.misses?.map((puzzle) => ({ game, puzzle })) ?? [])
    const inTurn = missesInTurn(record, all, today)
    const first: Miss[] = []
    for (const { game, puzzle } of inTurn.slice(0, LISTED_MISSES)) {
      const found = (await inSteps(analyses.loading(game.id)))?.misses
      const miss = found?.find((each) => each.puzzle.id === puzzle.id)
      if (miss) first.push({ ...miss, game: game.id, mode: game.mode, playedAt: game.playedAt })
    }
    const due = inTurn.filter(({ puzzle }) => missState(record.misses[puzzle.id], today) === 'due')
    return { first, due: due.length, count: inTurn.length }
  }

  async #keep(
    id: string,
    place: (next: number, known: PuzzleEntry | null) => PuzzleEntry,
  ): Promise<boolean> {
    const records = this.#records
    const { puzzles } = records
    let stored = Promise.resolve(false)
    await this.standing.update(async (standing) => {
      const known = await inSteps(puzzles.loading(id))
      const kept = await puzzles.keep(place(standing.nextOrder, known))
      const entry = PUZZLES.summarise(kept.value)
      stored = kept.stored
      standing.nextOrder = Math.max(standing.nextOrder, entry.order + 1)
      if (!records.isHidden(puzzles, entry)) enter(standing, records.asToday(entry))
      // A pass that another program's failure overturns has been entered already.
      return !(known?.kind === 'try' && resultOf(known) === 'passed')
    })
    return stored
  }
}

import * as v from 'valibot'
import { type Result, type Work, fail, ok, stoppable } from 'gemfall-core/internal/base'
import { WholeSchema, migrate, readingReplayJson } from 'gemfall-core/internal/formats'
import { type Game, MAX_REPLAY_BYTES } from 'gemfall-core/internal/game'
import { BACKUP_FORMAT, BACKUP_HEAD_BYTES } from '../shared/backup-mark.ts'
import type { BackupFailure, Progress, Restored, SaveChoice } from '../shared/contract.ts'
import { DEFAULT_SETTINGS } from '../shared/settings.ts'
import type { AppStorage } from './app-storage.ts'
import { checkGamesFolder } from './backup.ts'
import { FORMATS } from './formats.ts'
import { DeletionSchema } from './game-files.ts'
import { fieldAt, isFields, parseJson, parseOrNull } from './json.ts'
import { PUZZLE_ENTRY } from './puzzle-files.ts'
import type { PuzzleRecords } from './puzzle-records.ts'
import { type Chunks, type Line, linesIn } from './read-lines.ts'
import { whileRestoring } from './restore-mark.ts'
import { readingSave } from './save-file.ts'
import { AnalysisSchema } from './schemas.ts'
import { MarkSchema } from './seen-deals.ts'
import { mergeSettings, readSettings } from './settings-file.ts'
import { inSlices, inSteps } from './slices.ts'

/** Past this many bad lines it is no backup, and reading on would only take time. */
const MAX_DAMAGED = 100_000
/** An older save spells its moves out, and may hold a rival's and those to redo as well. */
const MAX_LINE_LENGTH = 4 * MAX_REPLAY_BYTES

/** Each file waits for the disk to confirm it, and several can wait together. */
const WRITES_AT_ONCE = 64

/** The version of the settings, the save or the try that an entry holds. */
const VersionSchema = v.optional(WholeSchema, 1)
const EntrySchema = v.variant('kind', [
  v.object({
    kind: v.literal('settings'),
    settings: v.record(v.string(), v.unknown()),
    version: VersionSchema,
  }),
  v.object({
    kind: v.literal('saved'),
    game: v.unknown(),
    version: VersionSchema,
    other: v.optional(v.boolean(), false),
  }),
  v.object({
    kind: v.literal('puzzle'),
    entry: v.record(v.string(), v.unknown()),
    version: VersionSchema,
    deleted: v.optional(DeletionSchema),
  }),
  v.object({ kind: v.literal('seen'), marks: v.array(MarkSchema) }),
  v.object({
    kind: v.literal('game'),
    replay: v.unknown(),
    analysis: v.fallback(v.optional(AnalysisSchema, {}), {}),
    deleted: v.optional(DeletionSchema),
  }),
])

type Entry = v.InferOutput<typeof EntrySchema>
/** Does the long part of taking an entry. It gives `null` if the restore is stopped meanwhile. */
type Pace = <T>(work: Work<T>) => Promise<T | null>
type Count = keyof Restoring['counts']

export interface Watch {
  /** The backup's name. */
  readonly source: string
  readonly onProgress?: (progress: Progress) => void
  /** With the reason `quit`, the restore is told of at the next start. */
  readonly signal?: AbortSignal
}

/** Takes the entries of one backup into the storage. It adds what is missing and replaces nothing. */
class Restoring {
  readonly counts = {
    added: 0,
    known: 0,
    deleted: 0,
    damaged: 0,
    newer: 0,
    unchecked: 0,
    puzzles: 0,
    deletedPuzzles: 0,
  }
  /** A game was taken that the disk would not. */
  cannotSave = false
  readonly #storage: AppStorage
  readonly #saves: [game: Game, other: boolean][] = []
  readonly #writes: Promise<boolean>[] = []
  /** The id here of each game of the backup, which differs for a second ending. */
  readonly #ids = new Map<string, string>()
  #puzzles: ReturnType<PuzzleRecords['restorer']> | undefined

  constructor(storage: AppStorage) {
    this.#storage = storage
  }

  async take(entry: Entry | null, pace: Pace): Promise<void> {
    const count = entry ? await this.#take(entry, pace) : 'damaged'
    if (count) this.counts[count]++
  }

  async written(): Promise<void> {
    if ((await Promise.all(this.#writes.splice(0))).includes(false)) this.cannotSave = true
  }

  /** Saves come last, since a later line may hold the game that finishes one. */
  async takeSaves(): Promise<SaveChoice[]> {
    const choices: SaveChoice[] = []
    for (const [game, other] of this.#saves) {
      const choice = await this.#storage.saves.restore(game, other)
      if (choice) choices.push(choice)
    }
    return choices
  }

  async #take(entry: Entry, pace: Pace): Promise<Count | null> {
    const storage = this.#storage
    if (entry.kind === 'game') return this.#takeGame(entry, pace)
    if (entry.kind === 'puzzle') return this.#takePuzzle(entry)
    if (entry.kind === 'seen') {
      await storage.seen.add(entry.marks)
      return null
    }
    const formatVersion = entry.version
    const fields =
      entry.kind === 'saved'
        ? migrate(FORMATS.save, { game: entry.game, formatVersion })
        : migrate(FORMATS.settings, { ...entry.settings, formatVersion })
    if (!fields.ok) return fields.error === 'newer' ? 'newer' : 'damaged'
    if (entry.kind === 'settings') {
      // What the player has been told of on this machine is no matter for another's backup.
      const value = { ...readSettings(fields.value).value, told: storage.settings.told }
      await storage.changeSettings(mergeSettings(DEFAULT_SETTINGS, storage.settings, value))
      return null
    }
    const read = await pace(readingSave(fields.value))
    if (read?.value) this.#saves.push([read.value, entry.other])
    return !read || read.state === 'good' ? null : read.state
  }

  async #takePuzzle(line: Extract<Entry, { kind: 'puzzle' }>): Promise<Count | null> {
    const fields = migrate(FORMATS.puzzle, { ...line.entry, formatVersion: line.version })
    if (!fields.ok) return fields.error === 'newer' ? 'newer' : 'damaged'
    const { value, state } = PUZZLE_ENTRY.read(fields.value)
    if (!value) return state === 'newer' ? 'newer' : 'damaged'
    // Misses come after their game, and are nothing without it.
    const id = value.kind === 'misses' ? this.#ids.get(value.id) : value.id
    if (!id) return null
    const entry = { ...value, id }
    const merge = await (this.#puzzles ??= this.#storage.puzzles.restorer())
    const { fate, stored } = merge({ entry, deleted: line.deleted })
    if (fate === 'newer' || fate === 'unchecked') return fate
    if (stored) this.#writes.push(stored)
    if (this.#writes.length >= WRITES_AT_ONCE) await this.written()
    if (line.deleted || entry.kind === 'misses' || fate === 'known') return null
    return fate === 'new' ? 'puzzles' : 'deletedPuzzles'
  }

  async #takeGame(entry: Extract<Entry, { kind: 'game' }>, pace: Pace): Promise<Count | null> {
    const { history, analyses } = this.#storage
    const read = await pace(readingReplayJson(entry.replay))
    if (!read) return null
    if (!read.ok) return read.error.cause === 'newer-version' ? 'newer' : 'damaged'
    const { id: own, playedAt } = read.value.game
    if (!own || !playedAt) return 'damaged'
    const checked = { ...read.value, game: { ...read.value.game, id: own, playedAt } }
    const place = await pace(history.files.placing(checked))
    if (!place) return null
    const { id, fate } = place
    if (fate === 'unsure' || (fate === 'new' && !history.files.knowsAllDeleted)) return 'unchecked'
    this.#ids.set(own, id)
    this.#writes.push(
      fate === 'new' ? history.add(checked, id, entry.deleted) : Promise.resolve(true),
      analyses.keep(id, entry.analysis, 'known').then(() => true),
    )
    if (this.#writes.length >= WRITES_AT_ONCE) await this.written()
    if (entry.deleted) return null
    if (history.files.deletionOf(id) !== null) return 'deleted'
    return fate === 'new' ? 'added' : 'known'
  }
}

function parseLine({ text }: Line): unknown {
  return text === null ? undefined : parseJson(text)
}

/** Doing it twice changes nothing, so one that was stopped is finished by doing it again. */
export async function restoreBackup(
  storage: AppStorage,
  chunks: Chunks,
  watch: Watch,
): Promise<Result<Restored, BackupFailure>> {
  const lines = linesIn(chunks, MAX_LINE_LENGTH)
  try {
    return await restoreLines(storage, lines, watch)
  } finally {
    await lines.return(undefined)
  }
}

async function restoreLines(
  storage: AppStorage,
  lines: ReturnType<typeof linesIn>,
  { source, onProgress, signal }: Watch,
): Promise<Result<Restored, BackupFailure>> {
  const refuse = (
    cause: 'not-a-backup' | 'cut-short' | 'newer-version',
  ): Result<never, BackupFailure> => fail({ kind: 'backup', cause, source })
  const { value: first = [] } = await lines.next()
  if (first === 'unreadable') return fail({ kind: 'file', cause: first, source })
  const header = first[0] && parseLine(first[0])
  const head = first.map(({ text }) => text?.slice(0, BACKUP_HEAD_BYTES)).join('\n')
  const named = head.slice(0, BACKUP_HEAD_BYTES).includes(`"${BACKUP_FORMAT}"`)
  if (!named && fieldAt(header, 'format') !== BACKUP_FORMAT) return refuse('not-a-backup')
  const latest = migrate(FORMATS.backup, header)
  if (!latest.ok && latest.error === 'newer') return refuse('newer-version')
  // A damaged first line costs only the check on how many follow.
  const formatVersion = latest.ok ? fieldAt(header, 'formatVersion') : 1
  const stated = (key: string): number => parseOrNull(WholeSchema, fieldAt(header, key)) ?? 0
  const entryOf = (line: Line): Entry | null => {
    const json = parseLine(line)
    const fields = migrate(FORMATS.backup, isFields(json) && { ...json, formatVersion })
    return fields.ok ? parseOrNull(EntrySchema, fields.value) : null
  }

  // This moves damaged games aside first, so that the backup can make them good.
  await storage.lookAgain()
  await storage.history.refresh(true)
  await storage.flush()
  const folder = checkGamesFolder(storage)
  if (!folder.ok) return folder

  const restoring = new Restoring(storage)
  const { counts } = restoring
  let [read, choices]: [number, SaveChoice[]] = [0, []]
  let stopped: Restored['stopped']
  const goesOn = (): boolean => {
    if (signal?.aborted) stopped ??= 'cancelled'
    if (restoring.cannotSave) stopped ??= 'cannot-save'
    return !stopped && counts.damaged <= MAX_DAMAGED
  }
  let reached = 0
  const tell = (share: number): void => {
    reached = Math.max(reached, share)
    onProgress?.({ share: reached, added: counts.added })
  }
  const take = async (line: Line): Promise<void> => {
    const { from, to } = line
    const within = (share: number): boolean => {
      tell(from + (to - from) * share)
      return goesOn()
    }
    await restoring.take(entryOf(line), (work) => inSteps(stoppable(work, within)))
    read++
    if (!stopped) tell(to)
  }
  await whileRestoring(storage.disk, source, async () => {
    let some: Line[] | 'unreadable' | undefined = first.slice(1)
    for (; some && goesOn(); some = (await lines.next()).value) {
      if (some === 'unreadable') stopped = 'cannot-read'
      else await inSlices(some, (line) => (goesOn() ? take(line) : undefined))
    }
    await restoring.written()
    if (restoring.cannotSave) stopped ??= 'cannot-save'
    if (!stopped) choices = await restoring.takeSaves()
    await storage.scores.rebuildTables()
    await storage.flush()
    return signal?.reason !== 'quit' || !stopped
  })

  if (!stopped && read === counts.damaged) return refuse(read > 1 ? 'not-a-backup' : 'cut-short')
  const lost = stopped ? 0 : Math.max(0, stated('entries') - read)
  const { added, known, damaged, ...rare } = counts
  const others = Object.entries({ ...rare, missing: stated('missing'), stopped })
  return ok({
    added,
    known,
    damaged: damaged + lost,
    ...Object.fromEntries(others.filter(([, value]) => value)),
    ...(choices.length > 0 && { choices }),
  })
}

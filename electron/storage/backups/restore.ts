import { type Result, fail, ok, stoppable } from 'gemfall-core/internal/base'
import { WholeSchema } from 'gemfall-core/internal/formats'
import { MAX_REPLAY_BYTES } from 'gemfall-core/internal/game'
import { BACKUP_FORMAT, BACKUP_HEAD_BYTES } from '../../shared/backup-mark.ts'
import type { BackupFailure, Progress, Restored } from '../../shared/contract.ts'
import { fieldAt, parseJson, parseOrNull } from '../files/json.ts'
import { type Chunks, type Line, linesIn } from '../files/read-lines.ts'
import { whileRestoring } from '../files/restore-mark.ts'
import { inSlices, inSteps } from '../files/slices.ts'
import { type ImportResult, Importer, type Pace } from '../older/importer.ts'
import { UnownedData } from '../older/old-entries.ts'
import type { Storage } from '../storage.ts'
import { type BackupLine, readLine } from './backup-lines.ts'
import { BACKUP_VERSION, catchUp } from './make-backup.ts'

/** Past this many bad lines it is no backup, and reading on would only take time. */
const MAX_DAMAGED = 100_000
/** An older save spells its moves out, and may hold a rival's and those to redo as well. */
const MAX_LINE_LENGTH = 4 * MAX_REPLAY_BYTES

/** Each file waits for the disk to confirm it, and several can wait together. */
const WRITES_AT_ONCE = 64

type Count = keyof Restoring['counts']

/** The player is told of these kinds by name. */
const COUNTS: Readonly<Record<string, Partial<Record<ImportResult, Count>>>> = {
  games: { new: 'added', known: 'known', deleted: 'deleted' },
  puzzles: { new: 'puzzles', deleted: 'deletedPuzzles' },
  levels: { new: 'levels', deleted: 'deletedLevels' },
}

export interface RestoreOptions {
  /** The backup's name. */
  readonly source: string
  readonly onProgress?: (progress: Progress) => void
  /** With the reason `quit`, the restore is told of at the next start. */
  readonly signal?: AbortSignal
}

/** Takes the lines of one backup into the storage. */
class Restoring {
  readonly counts = {
    added: 0,
    known: 0,
    deleted: 0,
    damaged: 0,
    newer: 0,
    puzzles: 0,
    deletedPuzzles: 0,
    levels: 0,
    deletedLevels: 0,
  }
  /** A record was taken that the disk would not. */
  cannotSave = false
  readonly #importer: Importer
  readonly #unowned: UnownedData

  constructor({ records, players }: Storage) {
    this.#importer = new Importer(records)
    this.#unowned = new UnownedData(records, players, this.#importer)
  }

  async take(line: BackupLine | null, pace: Pace): Promise<void> {
    const count = line ? await this.#take(line, pace) : 'damaged'
    if (count) this.counts[count]++
    if (this.#importer.writes.length >= WRITES_AT_ONCE) await this.#written()
  }

  /** An older backup's names become players, but who saw which deal is known only if it is `whole`. */
  async end(whole: boolean): Promise<void> {
    await this.#importer.end()
    if (!whole) this.#unowned.marks.length = 0
    if (this.#unowned.settings || this.#unowned.marks.length > 0) await this.#unowned.shareOut()
    await this.#written()
  }

  async #written(): Promise<void> {
    if ((await Promise.all(this.#importer.writes.splice(0))).includes(false)) this.cannotSave = true
  }

  async #take(line: BackupLine, pace: Pace): Promise<Count | undefined> {
    if ('marks' in line) for (const mark of line.marks) this.#unowned.marks.push(mark)
    else if ('settings' in line && line.version > 1) return 'newer'
    else if ('settings' in line) await this.#unowned.takeSettings(line.settings)
    const [first, ...others] = 'entries' in line ? line.entries : []
    const fate = first && (await this.#importer.take(first, pace))
    if (!first || !fate || fate === 'damaged' || fate === 'newer')
      return fate === 'damaged' || fate === 'newer' ? fate : undefined
    for (const entry of others) await this.#importer.take(entry)
    return COUNTS[first.kind]?.[fate]
  }
}

function parseLine({ text }: Line): unknown {
  return text === null ? undefined : parseJson(text)
}

/** Doing it twice changes nothing, so one that was stopped is finished by doing it again. */
export async function restoreBackup(
  storage: Storage,
  chunks: Chunks,
  watch: RestoreOptions,
): Promise<Result<Restored, BackupFailure>> {
  const lines = linesIn(chunks, MAX_LINE_LENGTH)
  try {
    return await restoreLines(storage, lines, watch)
  } finally {
    await lines.return(undefined)
  }
}

async function restoreLines(
  storage: Storage,
  lines: ReturnType<typeof linesIn>,
  { source, onProgress, signal }: RestoreOptions,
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
  const stated = (key: string): number => parseOrNull(WholeSchema, fieldAt(header, key)) ?? 0
  // A damaged first line costs only the check on how many follow.
  if (stated('formatVersion') > BACKUP_VERSION) return refuse('newer-version')

  // This moves damaged games aside first, so that the backup can make them good.
  const caughtUp = await catchUp(storage)
  if (!caughtUp.ok) return caughtUp

  const restoring = new Restoring(storage)
  const { counts } = restoring
  let read = 0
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
    await restoring.take(readLine(parseLine(line)), (work) => inSteps(stoppable(work, within)))
    read++
    if (!stopped) tell(to)
  }
  await whileRestoring(storage.disk, source, async () => {
    let some: Line[] | 'unreadable' | undefined = first.slice(1)
    for (; some && goesOn(); some = (await lines.next()).value) {
      if (some === 'unreadable') stopped = 'cannot-read'
      else await inSlices(some, (line) => (goesOn() ? take(line) : undefined))
    }
    await restoring.end(!stopped)
    if (restoring.cannotSave) stopped ??= 'cannot-save'
    await storage.players.adopt()
    await storage.levels.tidy()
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
  })
}

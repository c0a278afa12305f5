import * as v from 'valibot'
import type { Fields } from 'gemfall-core/internal/formats'
import { inSlices } from '../files/slices.ts'
import type { Players } from '../household/players.ts'
import type { Records } from '../household/records.ts'
import type { SeenDeals } from '../household/seen-deals.ts'
import { OLD_MISSES } from '../kinds/puzzle-entry.ts'
import { MarkSchema } from '../kinds/seen-deal.ts'
import { readFields } from '../records/record-kind.ts'
import { Importer, OLD_DELETION } from './importer.ts'
import { UnownedData, oldAnalysis, oldPuzzleEntry, withWaiting } from './old-entries.ts'
import { OldFiles } from './old-files.ts'

const SETTINGS = ['settings.json', 'settings.spare.json'] as const
const ANALYSES = ['analyses.jsonl', 'analyses-terminal.jsonl']
const CACHES = ['history.jsonl', 'history-terminal.jsonl', 'scores.json.bak']
const OTHER_SAVES = 'saves/other'

/** They lie among so many other files that only a look in the background can afford to ask. */
export async function hasOldMisses({ disk, puzzles }: Records): Promise<boolean> {
  return (await disk.list(puzzles.kind.name))?.some((name) => OLD_MISSES.test(name)) ?? false
}

/**
 * Brings an older Gemfall's folder up to date. Its games, saves and tries are read where they lie.
 * The rest is stored anew, and only then removed, so a kill at any moment only means doing it again.
 */
export class Upgrade {
  readonly #records: Records
  readonly #seen: SeenDeals
  readonly #importer: Importer
  readonly #unowned: UnownedData
  readonly #files: OldFiles
  /** Names depend on the games, so these files stay for as long as some of those cannot be read. */
  readonly #shared: OldFiles
  #isWhole = false

  constructor(records: Records, players: Players, seen: SeenDeals) {
    this.#records = records
    this.#seen = seen
    this.#importer = new Importer(records)
    this.#unowned = new UnownedData(records, players, this.#importer)
    this.#files = new OldFiles(records.disk)
    this.#shared = new OldFiles(records.disk)
  }

  /** The little that the menu must wait for. */
  async begin(): Promise<void> {
    let settings: Fields | null = null
    const take = (use: (fields: Fields) => void) => (json: Fields) => {
      const fields = readFields({ migrations: [] }, json)
      return typeof fields === 'string' ? fields : use(fields)
    }
    await this.#shared.read(
      SETTINGS[0],
      take((fields) => void (settings = fields)),
    )
    await this.#shared.read(
      SETTINGS[1],
      take((fields) => void (settings = withWaiting(settings, fields))),
    )
    if (settings) await this.#unowned.takeSettings(settings)
    for (const file of await this.#filesIn(OTHER_SAVES, /\.json$/))
      await this.#files.read(file, (record) => this.#importer.take({ kind: 'saves', record }))
    const marks =
      (await this.#records.disk.list('seen'))?.filter((name) => v.is(MarkSchema, name)) ?? []
    this.#seen.unsorted = marks
    for (const mark of marks) this.#unowned.marks.push(mark)
  }

  /** Afterwards all is in the collections, though not yet on the disk. Gives whether there was anything. */
  async goOn(surely: boolean): Promise<boolean> {
    const [records, files, importer] = [this.#records, this.#files, this.#importer]
    const { disk, games, saves, puzzles } = records
    const deleted = await this.#deletedFiles()
    const hasOld = [...SETTINGS, ...ANALYSES, ...CACHES, OTHER_SAVES].some(
      (file) => disk.stat(file).ok,
    )
    if (!surely && !hasOld && deleted.length + this.#unowned.marks.length === 0) return false
    await records.refreshAll()
    await inSlices(deleted, ([file, time]) =>
      files.read(file, (record) =>
        importer.take(
          file.endsWith('.json')
            ? oldPuzzleEntry(record, time)
            : { kind: 'games', record, deleted: time },
        ),
      ),
    )
    await importer.end()
    for (const file of ANALYSES)
      await files.readLines(file, ({ id, ...analysis }) => importer.take(oldAnalysis(id, analysis)))
    await inSlices(await this.#filesIn('puzzles', OLD_MISSES), (file) =>
      files.read(file, (entry) => importer.take(oldPuzzleEntry(entry))),
    )
    for (const file of CACHES) files.spend(file)
    const unread = ['deleted', games.kind.name, saves.kind.name, puzzles.kind.name].flatMap(
      (folder) => disk.notices.blockedAt(folder, 'unreadable'),
    )
    if (unread.length > 0) this.#unowned.marks.length = 0
    for (const mark of this.#unowned.marks) this.#shared.spend(`seen/${mark}`)
    await this.#unowned.shareOut()
    this.#isWhole = unread.length === 0
    if (this.#isWhole) this.#seen.unsorted = []
    for (const each of [files, this.#shared]) each.tellOfDamage()
    return true
  }

  /** What the disk has refused is held in memory, and the old files stay for the next start. */
  async end(): Promise<void> {
    if ((await Promise.all(this.#importer.writes)).includes(false)) return
    await this.#records.disk.writer.write('older files', async () => {
      await this.#files.clear()
      if (this.#isWhole) await this.#shared.clear()
    })
  }

  async #filesIn(folder: string, pattern: RegExp): Promise<string[]> {
    const names = (await this.#records.disk.list(folder)) ?? []
    return names.filter((name) => pattern.test(name)).map((name) => `${folder}/${name}`)
  }

  /** Each with the time that names its deletion. */
  async #deletedFiles(): Promise<(readonly [file: string, time: string])[]> {
    const found = []
    for (const folder of await this.#filesIn('deleted', OLD_DELETION)) {
      const files = await this.#filesIn(folder, /^[^.].*\.(gemfall|json)$/)
      found.push(files.map((file) => [file, folder.slice('deleted/'.length)] as const))
    }
    return found.flat()
  }
}

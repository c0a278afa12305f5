import { isDeepStrictEqual } from 'node:util'
import {
  type GameMisses,
  type PuzzleTry,
  type Rush,
  mergeMisses,
  mergeRushes,
  mergeTries,
} from 'gemfall-core/internal/progress'
import type { Disk } from './disk.ts'
import { FORMATS, isNewerPuzzle } from './formats.ts'
import { type FileKind, GuardedFile, wholeOrDamaged } from './guarded-file.ts'
import { fieldAt, parseOrNull } from './json.ts'
import { PuzzleEntrySchema } from './puzzle-schemas.ts'
import { inSlices } from './slices.ts'

export type PuzzleEntry =
  | (PuzzleTry & { readonly kind: 'try' })
  | (Rush & { readonly kind: 'rush' })
  | (GameMisses & { readonly kind: 'misses' })

export const PUZZLE_ENTRY: FileKind<PuzzleEntry> = {
  format: FORMATS.puzzle,
  read(fields) {
    const holders: readonly unknown[] = Array.isArray(fields.misses) ? fields.misses : [fields]
    return holders.some((each) => isNewerPuzzle(fieldAt(each, 'puzzle')))
      ? { state: 'newer', value: null }
      : wholeOrDamaged<PuzzleEntry>(parseOrNull(PuzzleEntrySchema, fields))
  },
  arrives: true,
  write: (entry) => ({ ...entry }),
}

/** It also takes in the "conflicted copy" that a sync program makes. */
export const ENTRY_FILE = /^(try|rush|misses)-.*\.json$/

export const entryName = ({ kind, id }: Pick<PuzzleEntry, 'kind' | 'id'>): string => `${kind}-${id}`

/** An entry only ever grows, so copies of it can meet in any order. */
export function mergeEntries(
  known: PuzzleEntry | null | undefined,
  next: PuzzleEntry,
): PuzzleEntry {
  if (known?.kind === 'try' && next.kind === 'try')
    return { ...mergeTries(known, next), kind: 'try' }
  if (known?.kind === 'rush' && next.kind === 'rush')
    return { ...mergeRushes(known, next), kind: 'rush' }
  if (known?.kind === 'misses' && next.kind === 'misses')
    return { ...mergeMisses(known, next), kind: 'misses' }
  return next
}

/** A folder with a small file for each entry, so that two programs can add to it at once. */
export class PuzzleFiles {
  readonly folder: string
  readonly #disk: Disk
  readonly #files = new Map<string, GuardedFile<PuzzleEntry>>()
  /** What each file held when it was last read or written. */
  readonly #known = new Map<string, PuzzleEntry>()
  /** What the disk has not yet taken. */
  readonly #owed = new Map<string, PuzzleEntry>()

  constructor(disk: Disk, folder: string) {
    this.#disk = disk
    this.folder = folder
  }

  /** By name. It catches up with the disk, and mends what is damaged from its copy. */
  async entries(): Promise<Map<string, PuzzleEntry>> {
    const names = (await this.#disk.list(this.folder)) ?? []
    for (const name of names) if (ENTRY_FILE.test(name)) this.#file(name)
    await this.#disk.notices.together(() =>
      inSlices(this.#files.values(), (file) => {
        if (this.#look(file) || file.isDamaged) void this.#write(file)
      }),
    )
    const entries = new Map<string, PuzzleEntry>()
    const stored = [...this.#files.values()].flatMap(({ value }) => value ?? [])
    for (const entry of [...stored, ...this.#owed.values()])
      entries.set(entryName(entry), mergeEntries(entries.get(entryName(entry)), entry))
    return entries
  }

  /** Gives whether it is on the disk. If not, it is held and tried again. */
  keep(entry: PuzzleEntry): Promise<boolean> {
    const file = this.#file(`${entryName(entry)}.json`)
    this.#owe(file, entry)
    return this.#write(file)
  }

  /** Of entries that `entries` gave. It throws if the disk refuses. */
  async remove(entries: readonly PuzzleEntry[]): Promise<void> {
    await this.#disk.writer.flush()
    const names = new Set(entries.map(entryName))
    await inSlices(this.#files.values(), async (file) => {
      const entry = file.value ?? this.#owed.get(file.file)
      if (!entry || !names.has(entryName(entry))) return
      file.look()
      await file.write(null)
      this.#known.delete(file.file)
      this.#owed.delete(file.file)
    })
  }

  /** A sync program may have put a copy that knows less in the file's place. Gives whether it has. */
  #look(file: GuardedFile<PuzzleEntry>): boolean {
    file.look()
    const [now, before] = [file.value, this.#known.get(file.file)]
    if (!now && !file.isHeld && !file.isDamaged) this.#known.delete(file.file)
    if (!now || now === before) return false
    this.#known.set(file.file, now)
    const lost = [before, file.strayCopy()].flatMap((each) =>
      each && entryName(each) === entryName(now) && !isDeepStrictEqual(mergeEntries(each, now), now)
        ? each
        : [],
    )
    for (const entry of lost) this.#owe(file, entry)
    return lost.length > 0
  }

  #owe({ file }: GuardedFile<PuzzleEntry>, entry: PuzzleEntry): void {
    this.#owed.set(file, mergeEntries(this.#owed.get(file), entry))
  }

  #file(name: string): GuardedFile<PuzzleEntry> {
    const file =
      this.#files.get(name) ?? new GuardedFile(this.#disk, `${this.folder}/${name}`, PUZZLE_ENTRY)
    this.#files.set(name, file)
    return file
  }

  #write(file: GuardedFile<PuzzleEntry>): Promise<boolean> {
    return this.#disk.writer.write(file.file, async () => {
      this.#look(file)
      const owed = this.#owed.get(file.file)
      const merged = owed ? mergeEntries(file.value, owed) : file.value
      if (file.isDamaged || !isDeepStrictEqual(merged, file.value)) await file.write(merged)
      if (file.value) this.#known.set(file.file, file.value)
      if (this.#owed.get(file.file) === owed) this.#owed.delete(file.file)
    })
  }
}

import { isDeepStrictEqual } from 'node:util'
import {
  type GameMisses,
  type PuzzleTry,
  type Rush,
  mergeRushes,
  mergeTries,
} from 'gemfall-core/internal/progress'
import type { Disk } from './disk.ts'
import { FORMATS } from './formats.ts'
import { ARRIVAL_MS, type FileKind, GuardedFile, wholeOrDamaged } from './guarded-file.ts'
import { parseOrNull } from './json.ts'
import { PuzzleEntrySchema } from './puzzle-schemas.ts'
import { inSlices } from './slices.ts'

export type PuzzleEntry =
  | (PuzzleTry & { readonly kind: 'try' })
  | (Rush & { readonly kind: 'rush' })
  | (GameMisses & { readonly kind: 'misses' })

export const PUZZLE_ENTRY: FileKind<PuzzleEntry> = {
  format: FORMATS.puzzle,
  read: (fields) => wholeOrDamaged<PuzzleEntry>(parseOrNull(PuzzleEntrySchema, fields)),
  write: (entry) => ({ ...entry }),
}

/** It also takes in the "conflicted copy" that a sync program makes. */
const ENTRY_FILE = /^(try|rush|misses)-.*\.json$/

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
  return next
}

/** A folder with a small file for each entry, so that two programs can add to it at once. */
export class PuzzleFiles {
  readonly folder: string
  readonly #disk: Disk
  readonly #files = new Map<string, GuardedFile<PuzzleEntry>>()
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
        file.look()
        if (file.isDamaged && (file.value || !this.#mayBeArriving(file))) void this.#write(file)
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
    this.#owed.set(file.file, mergeEntries(this.#owed.get(file.file), entry))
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
      this.#owed.delete(file.file)
    })
  }

  #mayBeArriving({ file }: GuardedFile<PuzzleEntry>): boolean {
    const stats = this.#disk.stat(file)
    return stats.ok && Date.now() - stats.value.ctimeMs < ARRIVAL_MS
  }

  #file(name: string): GuardedFile<PuzzleEntry> {
    const file =
      this.#files.get(name) ?? new GuardedFile(this.#disk, `${this.folder}/${name}`, PUZZLE_ENTRY)
    this.#files.set(name, file)
    return file
  }

  #write(file: GuardedFile<PuzzleEntry>): Promise<boolean> {
    return this.#disk.writer.write(file.file, async () => {
      file.look()
      const owed = this.#owed.get(file.file)
      const merged = owed ? mergeEntries(file.value, owed) : file.value
      if (file.isDamaged || !isDeepStrictEqual(merged, file.value)) await file.write(merged)
      if (this.#owed.get(file.file) === owed) this.#owed.delete(file.file)
    })
  }
}

import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import pLimit from 'p-limit'
import { type Work, atOnce } from 'gemfall-core/internal/base'
import type { Owned } from 'gemfall-core/internal/game'
import { type Disk, copyOf } from '../files/disk.ts'
import { parseJson } from '../files/json.ts'
import { inSlices, inSteps } from '../files/slices.ts'
import type { RecordKind } from './record-kind.ts'
import type { RecordFile } from './record-file.ts'
import { RecordFolder } from './record-folder.ts'

/** Each file waits for the disk to confirm it, and several can wait together. */
const WRITES_AT_ONCE = 16

export interface Kept<T> {
  /** With all that was known of it, and under another id if a different record has its own. */
  readonly value: T
  readonly isNew: boolean
  /** Whether it is on the disk. If not, it is held in memory and tried again. */
  readonly stored: Promise<boolean>
}

/** What the disk has not yet taken. A `value` of `null` is a record that is being erased. */
interface Unwritten<T, S> {
  readonly value: T | null
  readonly summary: S | undefined
  /** The files that it makes needless. */
  readonly covers: RecordFile<T, S>[]
  readonly isOwn: boolean
  written?: RecordFile<T, S>
}

/** All that is known under one id. */
interface Gathered<T, S> {
  readonly value: T | null
  readonly sources: readonly { readonly file: RecordFile<T, S>; readonly value: T }[]
}

/**
 * The records of one kind. No file is overwritten: a change is a new file, after which the ones that
 * it covers are removed, and files with one id are merged. So another program, another machine or
 * an old copy can only ever add to what is known, and a file that is locked or newer is in no way.
 */
export class Collection<T extends Owned, S extends Owned = T> {
  readonly kind: RecordKind<T, S>
  readonly #disk: Disk
  readonly #folder: RecordFolder<T, S>
  readonly #owed = new Map<string, Unwritten<T, S>>()
  /** Files whose record has been given another id. */
  readonly #parted = new WeakSet<RecordFile<T, S>>()
  readonly #refreshing = pLimit(1)
  readonly #changing = pLimit(1)
  readonly #writing = pLimit(WRITES_AT_ONCE)
  #changes = 0

  constructor(disk: Disk, kind: RecordKind<T, S>) {
    this.kind = kind
    this.#disk = disk
    this.#folder = new RecordFolder(disk, kind)
  }

  /** Rises with every change. */
  get version(): number {
    return this.#changes + this.#folder.version
  }

  get isLoaded(): boolean {
    return this.#folder.isLoaded
  }

  /** The files, or their folder, that cannot be read just now. */
  get unread(): string[] {
    return this.#disk.notices.blockedAt(this.kind.name, 'unreadable')
  }

  /** Those, and the files that are damaged or newer. */
  get unusable(): string[] {
    return [...new Set([...this.unread, ...this.#folder.useless])]
  }

  /** It stands for all that the collection holds; `null` while the disk does not. */
  get fingerprint(): string | null {
    const lacks = this.#disk.notices.blockedAt(this.kind.name, 'unreadable', 'incomplete')
    return this.#owed.size + lacks.length > 0 ? null : this.#folder.listing.fingerprint
  }

  /** This, `all` and `nextOrder` are as of the last `refresh`. */
  get(id: string): S | undefined {
    return (this.#owed.get(id) ?? this.#folder.byId.get(id)?.[0])?.summary ?? undefined
  }

  all(): S[] {
    return this.#ids().flatMap((id) => this.get(id) ?? [])
  }

  nextOrder(): number {
    return 1 + this.all().reduce((highest, { order }) => Math.max(highest, order), 0)
  }

  isStored(id: string): boolean {
    return !this.#owed.has(id)
  }

  /** Catches up with the names of the files, and reads none. */
  list(): Promise<void> {
    return this.#folder.list()
  }

  /** Catches up with the disk. Only a `thorough` look notices that an indexed file has changed. */
  refresh(thorough = false): Promise<void> {
    const folder = this.#folder
    return this.#refreshing(async () => {
      await this.#disk.notices.together(() => folder.refresh(thorough))
      for (const { value, copy } of folder.displaced.splice(0)) {
        const { stored } = await this.keep(value)
        if (copy && (await stored)) await this.#disk.remove(copy).catch(() => {})
      }
      await this.#changing(() =>
        inSlices([...folder.doubled], async (id) => {
          const known = this.#owed.has(id) ? null : await inSteps(this.#gathering(id))
          if (known?.value) this.#put(known.value, known, false)
        }),
      )
    })
  }

  /** For a regular look, which costs next to nothing while nothing changes. */
  async look(): Promise<void> {
    const { listing } = this.#folder
    const isTouched = listing.isTouched || this.unread.length > 0
    if (listing.isInDoubt) await this.#folder.list(true)
    await this.refresh(isTouched)
    await this.#folder.flush()
  }

  /** For the terminal, which takes the index's word for all else. */
  async confirm(ids: readonly string[]): Promise<void> {
    for (const id of ids) await this.#folder.confirm(id)
  }

  /** The whole record, from its files as they are now. It needs a `list`, but no `refresh`. */
  *loading(id: string): Work<T | null> {
    yield* this.#folder.finding(id)
    const owed = this.#owed.get(id)
    if (owed) return owed.value
    let value: T | null = null
    for (const file of this.#folder.filesOf(id)) {
      const found = (yield* this.#folder.loading(file))?.value
      if (found?.id === id) value = value ? (this.kind.merge(value, found) ?? value) : found
    }
    return value
  }

  /** The ids that start with these letters. It too needs only a `list`. */
  *finding(start: string): Work<string[]> {
    yield* this.#folder.finding(start)
    return this.#ids().filter((id) => id.startsWith(start))
  }

  pathOf(id: string): string {
    const name = this.#folder.byId.get(id)?.[0]?.name
    return this.#folder.pathOf(name ?? `${id}${this.kind.extension}`)
  }

  /** The record as it is stored, with no checks; `undefined` if it cannot be read. */
  json(id: string): unknown {
    const [owed, file] = [this.#owed.get(id), this.#folder.byId.get(id)?.[0]]
    if (owed) return owed.value ? parseJson(atOnce(this.kind.write(owed.value))) : undefined
    const read = (path: string): unknown => {
      const text = this.#disk.read(path)
      return text.ok ? parseJson(text.value) : undefined
    }
    const path = this.pathOf(id)
    return (file?.fault ? undefined : read(path)) ?? read(copyOf(path))
  }

  /** Merges a record with what is known of it. One that `isOwn` is written again if it is overwritten. */
  keep(value: T, isOwn = false): Promise<Kept<T>> {
    return this.#change(this.#keeping(value, isOwn))
  }

  /** As `keep`, but it takes the place of what this program last wrote, and always keeps its id. */
  replace(value: T): Promise<Kept<T>> {
    return this.#change(this.#replacing(value))
  }

  /** Removes records for good, but none with a file that `mayGo` refuses. Gives whether all went. */
  async erase(ids: readonly string[], mayGo = (_: S): boolean => true): Promise<boolean> {
    const goes = ({ summary }: RecordFile<T, S>): boolean => !summary || mayGo(summary)
    const erasing = await this.#changing(() =>
      ids
        .filter((id) => this.get(id) && this.#folder.filesOf(id).every(goes))
        .map((id) => this.#owe(id, null, this.#folder.filesOf(id), false)),
    )
    const written = await Promise.all(erasing)
    return !written.includes(false) && ids.every((id) => !this.get(id))
  }

  /** So that the index no longer names what was erased. */
  rewriteIndex(): Promise<void> {
    return this.#folder.rewriteIndex()
  }

  /** Waits for the changes that have been asked for, and brings the index up to date. */
  async flush(): Promise<void> {
    await this.#changing(() => this.#folder.flush())
  }

  #ids(): string[] {
    const { byId } = this.#folder
    return [...byId.keys(), ...[...this.#owed.keys()].filter((id) => !byId.has(id))]
  }

  #change<R>(work: Work<R>): Promise<R> {
    return this.#changing(async () => {
      if (!this.#folder.listing.isListed) await this.list()
      return inSteps(work)
    })
  }

  /** Merges an id's files into `first`. One that will not merge is kept under another id. */
  *#gathering(id: string, first?: T): Work<Gathered<T, S>> {
    yield* this.#folder.finding(id)
    const files = this.#folder.filesOf(id)
    // What is being played here keeps its id.
    const own = files.find((file) => file.isOwn && !this.#parted.has(file))?.value
    let value = first ?? this.#owed.get(id)?.value ?? own ?? null
    const sources = []
    for (const listed of files) {
      if (this.#parted.has(listed) || (first && listed.isOwn)) continue
      const found = yield* this.#folder.loading(listed)
      if (found?.value.id !== id) continue
      const merged = value ? this.kind.merge(value, found.value) : found.value
      if (merged) sources.push(found)
      else yield* this.#parting(found.file, found.value)
      value = merged ?? value
    }
    return { value, sources }
  }

  *#parting(file: RecordFile<T, S>, value: T): Work<void> {
    this.#parted.add(file)
    const [id] = this.kind.otherIds ? yield* this.kind.otherIds(value) : [randomUUID()]
    const known = yield* this.#gathering(id)
    const moved = { ...value, id }
    this.#put((known.value && this.kind.merge(known.value, moved)) ?? moved, known, false, [file])
  }

  *#keeping(value: T, isOwn: boolean): Work<Kept<T>> {
    const others = this.kind.otherIds ? yield* this.kind.otherIds(value) : []
    let free: string | undefined
    for (const id of new Set([value.id, ...others])) {
      const known = yield* this.#gathering(id)
      const merged = known.value && this.kind.merge(known.value, { ...value, id })
      if (merged) return this.#put(merged, known, false)
      if (!known.value) free ??= id
    }
    return this.#put({ ...value, id: free ?? randomUUID() }, { value: null, sources: [] }, isOwn)
  }

  *#replacing(value: T): Work<Kept<T>> {
    const known = yield* this.#gathering(value.id, value)
    const own = this.#folder.filesOf(value.id).filter(({ isOwn }) => isOwn)
    return this.#put(known.value ?? value, known, known.value === value, own)
  }

  #put(
    value: T,
    { sources }: Gathered<T, S>,
    isOwn: boolean,
    also: RecordFile<T, S>[] = [],
  ): Kept<T> {
    const { id } = value
    const isNew = !this.get(id)
    const holds = ({ file, value: held }: (typeof sources)[number]): boolean =>
      !file.fault && isDeepStrictEqual(held, value)
    const same = this.#owed.has(id) || isOwn ? undefined : sources.find(holds)?.file
    // Of equal files every program keeps the first. A new one covers none, or each might remove the other.
    const needless = sources.filter((source) => same || !holds(source))
    const covers = [...needless.map(({ file }) => file), ...also]
    // A file that is to go must take no more moves.
    if (!isOwn) for (const file of covers) if (file !== same) file.growth = undefined
    if (!same) return { value, isNew, stored: this.#owe(id, value, covers, isOwn) }
    this.#folder.prefer(same, id)
    for (const file of covers.filter((each) => each !== same))
      void this.#disk.writer.write(
        this.#folder.pathOf(file.name),
        async () => void this.#folder.remove(file),
      )
    return { value, isNew, stored: Promise.resolve(true) }
  }

  #owe(id: string, value: T | null, covers: RecordFile<T, S>[], isOwn: boolean): Promise<boolean> {
    const parted = this.#owed.get(id)?.covers.filter((file) => this.#parted.has(file)) ?? []
    const summary = value ? this.kind.summarise(value) : undefined
    this.#owed.set(id, { value, summary, covers: [...covers, ...parted], isOwn })
    this.#changes++
    return this.#disk.writer.write(`${this.kind.name} ${id}`, () =>
      this.#writing(() => this.#folder.listing.change(() => this.#write(id))),
    )
  }

  async #write(id: string): Promise<void> {
    const [folder, owed] = [this.#folder, this.#owed.get(id)]
    if (!owed) return
    const { value, covers, isOwn } = owed
    if (value && !owed.written) {
      const own = isOwn ? covers.find((file) => file.isOwn) : undefined
      owed.written =
        own && (await folder.extend(own, value)) ? own : await folder.write(value, isOwn)
    }
    const [next, { written }] = [this.#owed.get(id), owed]
    const isOutdone = next !== owed && !isDeepStrictEqual(next?.value, value)
    if (isOutdone && written && (isOwn || !next?.isOwn)) next?.covers.push(written)
    const gone = covers.filter((file) => file !== written).map((file) => folder.remove(file))
    if (next === owed) this.#owed.delete(id)
    if (gone.includes(false) && !value) this.#changes++
  }
}

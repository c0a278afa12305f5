import type { Work } from 'gemfall-core/internal/base'
import { type Owned, compareText } from 'gemfall-core/internal/game'
import { type Disk, copyOf } from '../files/disk.ts'
import { inSlices, inSteps } from '../files/slices.ts'
import { FileIndex, type IndexEntry } from './file-index.ts'
import { type RecordKind, freshName } from './record-kind.ts'
import { Listing } from './listing.ts'
import { type Fault, type RecordFile, addToRecord, reading, writeRecord } from './record-file.ts'

/** The files of one kind: which there are, what each holds, and what is done about a bad one. */
export class RecordFolder<T extends Owned, S extends Owned> {
  /** Rises whenever it learns of a change that this program did not make. */
  version = 0
  /** Every file has been read once, here or into the index. */
  isLoaded = false
  readonly listing: Listing
  /** The files that hold each id. */
  readonly byId = new Map<string, RecordFile<T, S>[]>()
  /** The ids that more than one file holds. */
  readonly doubled = new Set<string>()
  /** What another program has overwritten, but is still known: from memory, or from a `copy`. */
  readonly displaced: { readonly value: T; readonly copy?: string }[] = []
  readonly #disk: Disk
  readonly #kind: RecordKind<T, S>
  readonly #index: FileIndex<S> | undefined
  readonly #files = new Map<string, RecordFile<T, S>>()
  /** Those that are looked at each time: our own, and those whose trouble may pass. */
  readonly #watched = new Set<RecordFile<T, S>>()
  readonly #overwritten = new Map<string, S>()

  constructor(disk: Disk, kind: RecordKind<T, S>) {
    this.#disk = disk
    this.#kind = kind
    this.#index = kind.isIndexed ? new FileIndex(disk, kind.name) : undefined
    this.listing = new Listing(disk, kind.name, (name) => kind.isFile(name))
  }

  /** The files that should hold a record, and give none. */
  get useless(): string[] {
    const files = [...this.#files.values()].filter(
      ({ summary, fault }) => !summary && fault !== 'stray',
    )
    return files.map(({ name }) => this.pathOf(name))
  }

  pathOf(name: string): string {
    return `${this.#kind.name}/${name}`
  }

  async list(surely = false): Promise<void> {
    const isNews = this.listing.isListed
    const gone = await this.listing.update(surely)
    if (!gone) return
    for (const name of gone) this.#drop(name)
    this.#changed(isNews)
  }

  /** Catches up with the disk. Only a `thorough` look notices that an indexed file has changed. */
  async refresh(thorough: boolean): Promise<void> {
    const [files, { names }] = [this.#files, this.listing]
    await this.list(thorough)
    if (!this.isLoaded) await this.#readIndex()
    const unread = new Set<string>()
    const check = (file: RecordFile<T, S>): void => {
      if (this.#mayPass(file) || !this.#isAsRead(file, !this.#disk.terminal)) unread.add(file.name)
    }
    if (files.size < names.size)
      await inSlices(names, (name) => (files.has(name) ? undefined : void unread.add(name)))
    await inSlices(thorough || !this.#index ? files.values() : this.#watched, check)
    let done = 0
    const backlog =
      unread.size > 0 && this.#index && this.#disk.terminal?.showBacklog?.(unread.size, () => done)
    await inSlices(unread, async (name) => {
      if (names.has(name)) await inSteps(this.#seeing(name, true))
      done++
    }).finally(() => backlog && backlog.end())
    this.isLoaded = true
    this.#tellOfOverwritten()
    if (this.listing.isReadable && this.#index?.isStale(files.size)) await this.rewriteIndex()
  }

  /** Until it is loaded, this reads just the files that are named after these letters. */
  *finding(part: string): Work<void> {
    if (this.isLoaded) return
    const named = [...this.listing.names].filter((name) => name.includes(part))
    for (const name of named) if (!this.#files.has(name)) yield* this.#seeing(name, false)
  }

  /** In the order in which every program merges them, so that all come to the same end. */
  filesOf(id: string): RecordFile<T, S>[] {
    const isOther = ({ name }: RecordFile<T, S>): number =>
      Number(name !== this.#kind.plainName?.(id))
    return (this.byId.get(id) ?? []).toSorted(
      (a, b) => isOther(a) - isOther(b) || compareText(a.name, b.name),
    )
  }

  /** What a file holds now, which may not be what it held. */
  *loading(file: RecordFile<T, S>): Work<{ file: RecordFile<T, S>; value: T } | null> {
    const isFresh = file.value && this.#isAsRead(file, true)
    const value = isFresh ? file.value : yield* this.#seeing(file.name, false)
    const now = this.#files.get(file.name)
    return value && now ? { file: now, value } : null
  }

  /** Reads again those of an id's files that are not, to the very time, as they were. */
  async confirm(id: string): Promise<void> {
    for (const file of this.filesOf(id))
      if (!this.#isAsRead(file, true)) await inSteps(this.#seeing(file.name, true))
  }

  /** Makes this the file whose summary stands for its id. */
  prefer(file: RecordFile<T, S>, id: string): void {
    const files = this.byId.get(id) ?? []
    if (files.indexOf(file) < 1) return
    this.byId.set(id, [file, ...files.filter((each) => each !== file)])
    this.version++
  }

  /** Under a name that no file has, so that nothing is ever overwritten. */
  async write(value: T, isOwn: boolean): Promise<RecordFile<T, S>> {
    const [disk, kind, { coming }] = [this.#disk, this.#kind, this.listing]
    const plain = kind.plainName?.(value.id)
    const name = plain && disk.isMissing(this.pathOf(plain)) ? plain : freshName(kind, value.id)
    coming.add(name)
    const path = this.pathOf(name)
    const copyStamp = await writeRecord(disk, kind, path, value).finally(() => coming.delete(name))
    disk.notices.release(path)
    return this.#enter({
      name,
      stamp: disk.stamp(path),
      summary: kind.summarise(value),
      isOwn,
      value: isOwn || !this.#index ? value : undefined,
      growth: isOwn && copyStamp ? { copyStamp, added: 0 } : undefined,
    })
  }

  /** Gives whether the file could be added to, so that it now holds this value. */
  async extend(file: RecordFile<T, S>, value: T): Promise<boolean> {
    const item = file.growth && file.value && this.#kind.addition?.(file.value, value)
    if (!item || !(await addToRecord(this.#disk, this.pathOf(file.name), file, item))) return false
    Object.assign(file, { value, summary: this.#kind.summarise(value) })
    return true
  }

  /** Gives whether it is gone. Only a sound file goes, and only if it is as it was read. */
  remove(file: RecordFile<T, S>): boolean {
    const [disk, path] = [this.#disk, this.pathOf(file.name)]
    if (!disk.isMissing(path)) {
      const isAsRead = disk.stamp(path) === file.stamp
      const goes = isAsRead && !file.fault && !disk.isLocked(path)
      // Where another has overwritten ours, nothing is left that would bring it back.
      const isOurCopy = !isAsRead && disk.stamp(copyOf(path)) === file.growth?.copyStamp
      file.isOwn &&= isAsRead
      if ((goes || isOurCopy) && !disk.isLocked(copyOf(path))) disk.removeNow(copyOf(path))
      if (!goes) return false
      disk.removeNow(path)
    }
    this.#drop(file.name)
    return true
  }

  async flush(): Promise<void> {
    await this.#index?.flush()
  }

  async rewriteIndex(): Promise<void> {
    const entries = [...this.#files.values()].flatMap(
      ({ name, stamp, summary, fault }): IndexEntry<S>[] =>
        summary && !fault ? [[name, stamp, summary]] : [],
    )
    await this.#index?.replace(entries)
  }

  #changed(isNews: boolean): void {
    this.version++
    if (isNews) this.#disk.notices.changes++
  }

  async #readIndex(): Promise<void> {
    const { names, isReadable } = this.listing
    await inSlices((await this.#index?.read())?.values() ?? [], ([name, stamp, summary]) => {
      // While the folder cannot be listed, the index is the best word on what is in it.
      if (!this.#files.has(name) && (names.has(name) || !isReadable))
        this.#enter({ name, stamp, summary }, false)
    })
  }

  /** A copy of the folder gives each file a new time, so where time is short the size must do. */
  #isAsRead({ name, stamp }: RecordFile<T, S>, exactly: boolean): boolean {
    const now = this.#disk.stamp(this.pathOf(name))
    if (now === stamp || now === 'unreadable') return true
    return !exactly && this.#index !== undefined && Number.parseInt(now) === Number.parseInt(stamp)
  }

  #mayPass({ fault }: RecordFile<T, S>): boolean {
    return fault === 'unreadable' || fault === 'cut'
  }

  /** Reads a file, or failing that its copy, and takes note. `isNews` if nothing may rest on it yet. */
  *#seeing(name: string, isNews: boolean): Work<T | null> {
    const [disk, kind, path] = [this.#disk, this.#kind, this.pathOf(name)]
    const [before, stamp] = [this.#files.get(name), disk.stamp(path)]
    const main = yield* reading(disk, kind, path)
    const isSpoilt = main === 'cut' || main === 'damaged'
    const differs = (): boolean =>
      Number.parseInt(disk.stamp(copyOf(path))) !== Number.parseInt(stamp)
    const needsCopy = isSpoilt || main === 'unreadable' || (typeof main === 'object' && differs())
    const copy = kind.hasCopies && needsCopy ? yield* reading(disk, kind, copyOf(path)) : 'missing'
    if (this.#files.get(name) !== before) return yield* this.#seeing(name, false)

    const spare = typeof copy === 'object' ? copy : null
    const merged = typeof main === 'object' && spare?.id === main.id && kind.merge(main, spare)
    const value = typeof main === 'string' ? spare : merged || main
    const fault = isSpoilt
      ? this.#judge(name, main, copy)
      : typeof main === 'string'
        ? main
        : undefined
    if (fault === 'newer') disk.notices.block(path, 'newer-data')
    else if (!fault || fault === 'stray') disk.notices.release(path)
    if (before?.stamp === stamp && before.fault === fault) return value

    if (before?.isOwn && before.value && before.stamp !== stamp && fault !== 'missing')
      this.displaced.push({ value: before.value })
    else if (spare && !fault && !merged) this.displaced.push({ value: spare, copy: copyOf(path) })
    else if (before?.summary && !fault) this.#overwritten.set(path, before.summary)
    const known = fault === 'unreadable' ? before?.summary : null
    const summary = value ? kind.summarise(value) : (known ?? null)
    const file = {
      name,
      stamp,
      summary,
      fault,
      value: this.#index ? undefined : (value ?? undefined),
    }
    if (fault === 'missing') this.#drop(name)
    else this.#enter(file)
    if (fault === 'damaged') this.#setAside(file, value)
    if (before || isNews) this.#changed(this.isLoaded && before !== undefined)
    return value
  }

  /** It stays `cut` for as long as it may be on its way, or its copy is beyond us. */
  #judge(name: string, main: 'cut' | 'damaged', copy: T | Fault): 'cut' | 'damaged' {
    const [disk, path, { hasCopies, arrivalMs }] = [this.#disk, this.pathOf(name), this.#kind]
    const stats = disk.stat(path)
    const isRecent = stats.ok && Math.abs(Date.now() - stats.value.ctimeMs) < arrivalMs
    const hasCopy = typeof copy === 'object'
    const before = this.#files.get(name)
    // Nothing more comes to a file that is written once, or to one that a start finds beside its copy.
    const wasWhole = hasCopies
      ? hasCopy && !this.isLoaded && !before?.fault
      : Boolean(before?.summary)
    const waits =
      copy === 'unreadable' || copy === 'newer' || (main === 'cut' && isRecent && !wasWhole)
    if (waits && !hasCopy) disk.notices.block(path, 'incomplete')
    return waits ? 'cut' : 'damaged'
  }

  /** What its copy holds is in a new file before the damaged one goes. */
  #setAside({ name, stamp }: RecordFile<T, S>, spare: T | null): void {
    const [disk, path] = [this.#disk, this.pathOf(name)]
    if (disk.terminal) return
    let written = false
    disk.notices.recovered(path)
    void disk.writer.write(path, async () => {
      if (spare && !written) await this.write(spare, false)
      written = true
      if (disk.stamp(path) !== stamp) return
      await disk.moveAside(path)
      this.#drop(name)
      if (spare) await disk.remove(copyOf(path))
    })
  }

  #tellOfOverwritten(): void {
    for (const [path, lost] of this.#overwritten) {
      const isKept = ({ summary }: RecordFile<T, S>): boolean =>
        summary !== null && (this.#kind.isSame?.(summary, lost) ?? true)
      const here = this.byId.get(lost.id) ?? []
      if (!here.some(isKept) && ![...this.#files.values()].some(isKept))
        this.#disk.notices.replaced(path)
    }
    this.#overwritten.clear()
  }

  #enter(file: RecordFile<T, S>, isNew = true): RecordFile<T, S> {
    const { name, stamp, summary, fault } = file
    if (this.#files.has(name)) this.#drop(name)
    this.listing.names.add(name)
    this.#files.set(name, file)
    if (file.isOwn || this.#mayPass(file)) this.#watched.add(file)
    if (!summary) return file
    const others = this.byId.get(summary.id)
    this.byId.set(summary.id, others ? [file, ...others] : [file])
    if (others) this.doubled.add(summary.id)
    if (isNew && !fault) this.#index?.add([name, stamp, summary])
    return file
  }

  #drop(name: string): void {
    const file = this.#files.get(name)
    this.listing.names.delete(name)
    if (!file) return
    this.#files.delete(name)
    this.#watched.delete(file)
    if (!file.summary) return
    const { id } = file.summary
    const left = (this.byId.get(id) ?? []).filter((each) => each !== file)
    if (left.length > 0) this.byId.set(id, left)
    else this.byId.delete(id)
    if (left.length < 2) this.doubled.delete(id)
  }
}

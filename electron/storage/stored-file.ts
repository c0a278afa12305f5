import type { Disk } from './disk.ts'
import { type FileKind, GuardedFile } from './guarded-file.ts'

/** A value for which the latest word is ours: a cache, or the window's place. */
export class StoredFile<T> {
  readonly #disk: Disk
  readonly #file: GuardedFile<T>
  #value: T | null

  constructor(disk: Disk, file: string, kind: FileKind<T>) {
    this.#disk = disk
    this.#file = new GuardedFile(disk, file, kind)
    this.#file.look()
    this.#value = this.#file.value
    if (this.#file.isDamaged) void this.set(this.#value)
  }

  get value(): T | null {
    return this.#value
  }

  /** `null` deletes the file. Gives whether the disk now agrees. */
  set(value: T | null): Promise<boolean> {
    this.#value = value
    return this.#disk.writer.write(this.#file.file, () => {
      this.#file.look()
      return this.#file.write(value)
    })
  }
}

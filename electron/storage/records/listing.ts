import type { Disk } from '../files/disk.ts'
import { digest } from '../files/json.ts'

/** A folder with more files is listed again only when its own stamp has changed. */
const FEW_FILES = 500

/** The names in one folder. A record's file never changes, so they nearly say what it holds. */
export class Listing {
  readonly names = new Set<string>()
  /** Names that this program is about to add, which are no news when they turn up. */
  readonly coming = new Set<string>()
  /** The folder could be read when it was last listed. */
  isReadable = true
  readonly #disk: Disk
  readonly #folder: string
  readonly #isFile: (name: string) => boolean
  #stamp: string | undefined
  /** A change may have come too close to another for the stamp to tell them apart. */
  #inDoubt = false

  constructor(disk: Disk, folder: string, isFile: (name: string) => boolean) {
    this.#disk = disk
    this.#folder = folder
    this.#isFile = isFile
  }

  get isListed(): boolean {
    return this.#stamp !== undefined
  }

  /** Another program has been at work in the folder since it was listed. */
  get isTouched(): boolean {
    return this.#disk.stamp(this.#folder) !== this.#stamp
  }

  get isInDoubt(): boolean {
    return this.#inDoubt || !this.isReadable
  }

  get fingerprint(): string {
    return digest([...this.names].sort().join('/'))
  }

  /** Gives the names that have gone, or `null` if nothing has changed. */
  async update(surely: boolean): Promise<string[] | null> {
    const [disk, names] = [this.#disk, this.names]
    const stamp = disk.stamp(this.#folder)
    if (!surely && names.size > FEW_FILES && stamp === this.#stamp) return null
    const listed = (await disk.list(this.#folder))?.filter(this.#isFile)
    const wasReadable = this.isReadable
    this.isReadable = listed !== undefined
    this.#inDoubt = stamp !== this.#stamp
    this.#stamp = stamp
    if (!listed) return wasReadable ? [] : null
    const count = names.size
    for (const name of listed) if (!this.coming.has(name)) names.add(name)
    const isSame = wasReadable && names.size === count
    if (names.size === listed.length && this.coming.size === 0) return isSame ? null : []
    const there = new Set(listed)
    // One that was written here meanwhile is not in the list either.
    const gone = [...names].filter(
      (name) => !there.has(name) && disk.isMissing(`${this.#folder}/${name}`),
    )
    for (const name of gone) names.delete(name)
    return isSame && gone.length === 0 ? null : gone
  }

  /** For this program's own changes to the folder, which need no new listing. */
  async change<T>(work: () => Promise<T>): Promise<T> {
    const wasTouched = this.isTouched
    try {
      return await work()
    } finally {
      this.#inDoubt = true
      if (!wasTouched) this.#stamp = this.#disk.stamp(this.#folder)
    }
  }
}

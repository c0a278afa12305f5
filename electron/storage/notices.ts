import type { Notice } from '../shared/contract.ts'

type Cause = Extract<Notice, { kind: 'cannot-save' }>['cause']

/** Gathers what the player must be told, so that each thing is said once and like things together. */
export class Notices {
  readonly #asideFolder: string
  readonly #named = new Set<string>()
  #recovered: string[] = []
  #newer: string[] = []
  #trouble: Cause | null = null
  #toldOfTrouble = false
  #holds = 0
  #listener: ((notice: Notice) => void) | null = null

  constructor(asideFolder: string) {
    this.#asideFolder = asideFolder
  }

  listen(listener: (notice: Notice) => void): void {
    this.#listener = listener
    this.#tell()
  }

  /** What comes up during `work` is told at its end. */
  async together<T>(work: () => Promise<T>): Promise<T> {
    this.#holds++
    try {
      return await work()
    } finally {
      this.#holds--
      this.#tell()
    }
  }

  recovered(file: string): void {
    this.#note(this.#recovered, file)
  }

  newer(file: string): void {
    this.#note(this.#newer, file)
  }

  cannotSave(cause: Cause): void {
    this.#trouble = cause
    this.#tell()
  }

  savingAgain(): void {
    this.#trouble = null
    this.#tell()
  }

  #note(list: string[], file: string): void {
    if (this.#named.has(file)) return
    this.#named.add(file)
    list.push(file)
    this.#tell()
  }

  #tell(): void {
    const tell = this.#listener
    if (!tell || this.#holds > 0) return
    const [recovered, newer, cause] = [this.#recovered, this.#newer, this.#trouble]
    const news = this.#toldOfTrouble !== (cause !== null)
    this.#recovered = []
    this.#newer = []
    this.#toldOfTrouble = cause !== null
    if (recovered.length > 0)
      tell({ kind: 'recovered', files: recovered, folder: this.#asideFolder })
    if (newer.length > 0) tell({ kind: 'newer-data', files: newer })
    if (news) tell(cause ? { kind: 'cannot-save', cause } : { kind: 'saving-again' })
  }
}

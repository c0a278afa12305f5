import { posix } from 'node:path'
import type { FileNotice, Notice } from '../../shared/contract.ts'

type Cause = Extract<Notice, { kind: 'cannot-save' }>['cause']
type PassingTrouble = Extract<Notice, { kind: 'reading-again' }>['after']
type NoticeKind = FileNotice['kind']
/** Why a file is left alone and unused, for as long as that lasts. */
export type Blockage = Extract<NoticeKind, 'unreadable' | 'incomplete' | 'newer-data'>

const KINDS: readonly NoticeKind[] = [
  'recovered',
  'replaced',
  'incomplete',
  'unreadable',
  'newer-data',
]

/** Gathers what the player must be told, so that each thing is said once and like things together. */
export class Notices {
  /** How often something that was in use has turned out to be changed by another program. */
  changes = 0
  readonly #asideFolder: string
  readonly #blocked = new Map<string, Blockage>()
  readonly #recovered = new Set<string>()
  readonly #untold = new Map<string, NoticeKind>()
  #others: Notice[] = []
  /** The troubles that the player was told of, and has not heard the end of. */
  readonly #standing = new Set<PassingTrouble>()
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

  /** The files and folders that are out of use for one of these reasons. */
  blocked(...kinds: readonly Blockage[]): string[] {
    return [...this.#blocked].flatMap(([file, kind]) => (kinds.includes(kind) ? file : []))
  }

  /** Those of them that are this folder, or lie in it or around it. Copies are left out. */
  blockedAt(folder: string, ...kinds: readonly Blockage[]): string[] {
    const holds = (outer: string, inner: string): boolean => `${inner}/`.startsWith(`${outer}/`)
    return this.blocked(...kinds).filter(
      (file) => !file.endsWith('.bak') && (holds(folder, file) || holds(file, folder)),
    )
  }

  block(file: string, kind: Blockage): void {
    if (this.#blocked.get(file) === kind) return
    if (this.#blocked.get(posix.dirname(file)) === 'unreadable') return
    // A folder stands for all that is in it.
    for (const inside of kind === 'unreadable' && !file.includes('.') ? this.blocked(kind) : []) {
      if (posix.dirname(inside) === file) this.#blocked.delete(inside)
    }
    this.#blocked.set(file, kind)
    this.#note(file, kind)
  }

  /** With a `kind`, only if that is what blocked it. */
  release(file: string, kind?: Blockage): void {
    const was = this.#blocked.get(file)
    if (!was || (kind && was !== kind)) return
    this.#blocked.delete(file)
    if (this.#untold.get(file) === was) this.#untold.delete(file)
    this.changes++
  }

  recovered(file: string): void {
    if (this.#blocked.get(file) === 'incomplete') this.#standing.delete('incomplete')
    this.release(file)
    if (this.#recovered.has(file)) return
    this.#recovered.add(file)
    this.#note(file, 'recovered')
  }

  replaced(file: string): void {
    this.#note(file, 'replaced')
  }

  say(notice: Notice): void {
    this.#others.push(notice)
    this.#tell()
  }

  cannotSave(cause: Cause): void {
    this.#trouble = cause
    this.#tell()
  }

  savingAgain(): void {
    this.#trouble = null
    this.#tell()
  }

  #note(file: string, kind: NoticeKind): void {
    this.#untold.set(file, kind)
    this.#tell()
  }

  #tell(): void {
    const tell = this.#listener
    if (!tell || this.#holds > 0) return
    const [untold, others, cause] = [[...this.#untold], this.#others, this.#trouble]
    const over = [...this.#standing].filter((kind) => this.blocked(kind).length === 0)
    const news = this.#toldOfTrouble !== (cause !== null)
    this.#untold.clear()
    this.#others = []
    this.#toldOfTrouble = cause !== null
    for (const after of over) {
      this.#standing.delete(after)
      tell({ kind: 'reading-again', after })
    }
    for (const kind of KINDS) {
      const fresh = untold.flatMap(([file, its]) => (its === kind ? file : []))
      if (fresh.length === 0) continue
      // Such a notice takes the place of the last of its kind.
      const passes = kind === 'unreadable' || kind === 'incomplete'
      if (passes) this.#standing.add(kind)
      const files = passes ? this.blocked(kind) : fresh
      tell(kind === 'recovered' ? { kind, files, folder: this.#asideFolder } : { kind, files })
    }
    for (const notice of others) tell(notice)
    if (news) tell(cause ? { kind: 'cannot-save', cause } : { kind: 'saving-again' })
  }
}

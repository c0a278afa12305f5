import type { Work } from 'gemfall-core/internal/base'
import type { Owned } from 'gemfall-core/internal/game'
import { fieldAt } from '../files/json.ts'
import { inSteps } from '../files/slices.ts'
import type { AnyCollection, Records } from '../household/records.ts'
import type { DeletionRecord } from '../kinds/deletion.ts'
import { isName, orderAt } from '../kinds/schemas.ts'

/** The deleted records of an older Gemfall are hidden so many at a time. */
const HIDDEN_AT_ONCE = 500

/** A record from a backup or an older folder, as its own file would hold it. */
export interface Entry {
  readonly kind: string
  readonly record: unknown
  /** An older Gemfall's name for its deletion, which is a time. */
  readonly deleted?: string | undefined
}

/** Does the long part of reading an entry. It gives `null` if the work is stopped meanwhile. */
export type Pace = <T>(work: Work<T>) => Promise<T | null>

/** What became of an entry: it is `new` here, `known`, or known and `deleted`. */
export type ImportResult = 'new' | 'known' | 'deleted' | 'unshown' | 'damaged' | 'newer'

export const OLD_DELETION =
  /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3])(-[0-5]\d){2}-\d{3}Z$/

/** Takes in records from elsewhere. It adds what is missing, and replaces and hides nothing that is here. */
export class Importer {
  readonly writes: Promise<boolean>[] = []
  readonly #records: Records
  /** The id here of each record that had to take another, by its kind and its own. */
  readonly #renamed = new Map<string, string>()
  #waiting: { collection: AnyCollection; value: Owned; deleted: string }[] = []

  /** Every collection must have been refreshed. */
  constructor(records: Records) {
    this.#records = records
  }

  async take(
    { kind: name, record, deleted }: Entry,
    pace: Pace = inSteps,
  ): Promise<ImportResult | null> {
    const records = this.#records
    const collection = records.all.find(({ kind }) => kind.name === name)
    if (!collection) return isName(name) && fieldAt(record, 'formatVersion') ? 'newer' : 'damaged'
    const value = await pace(collection.kind.read(record))
    if (value === null) return null
    if (typeof value === 'string') return value === 'stray' ? 'damaged' : value
    if (collection === records.deletions) return this.#takeDeletion(value as DeletionRecord)
    if (!deleted || collection.get(value.id)) return this.add(collection, value)
    if (this.#waiting.push({ collection, value, deleted }) >= HIDDEN_AT_ONCE) await this.end()
    return 'unshown'
  }

  async add(collection: AnyCollection, value: Owned): Promise<ImportResult> {
    const { kind } = collection
    const id = this.#renamed.get(`${kind.about} ${value.id}`) ?? value.id
    const known = collection.get(id)
    const wanted = { ...value, id }
    const passedOver = this.#passOver(collection, value)
    if (passedOver) return passedOver
    const kept = await collection.keep((known && kind.restored?.(wanted, known)) ?? wanted)
    this.writes.push(kept.stored)
    if (kept.value.id !== id) this.#renamed.set(`${kind.name} ${id}`, kept.value.id)
    if (this.#records.isHidden(collection, kept.value)) return kept.isNew ? 'unshown' : 'deleted'
    return kept.isNew || kind.continues ? 'new' : 'known'
  }

  /** Takes in the deleted records that wait, each after the deletion that hides it. */
  async end(): Promise<void> {
    const waiting = this.#waiting.splice(0)
    for (const deleted of new Set(waiting.map((each) => each.deleted))) {
      const some = waiting.filter((each) => each.deleted === deleted)
      const hides: Record<string, string[]> = {}
      for (const { collection, value } of some) (hides[collection.kind.name] ??= []).push(value.id)
      const at = deleted.replace(/T(\d\d)-(\d\d)-(\d\d)-/, 'T$1:$2:$3.')
      const label = {
        id: deleted.toLowerCase(),
        owner: some[0]?.value.owner ?? '',
        order: orderAt(at),
      }
      await this.#takeDeletion({ ...label, at, hides, isPutBack: false })
      for (const { collection, value } of some) await this.add(collection, value)
    }
  }

  /** One that has been gone on from adds nothing, and a deleted one must not displace one that shows. */
  #passOver(collection: AnyCollection, value: Owned): ImportResult | null {
    const { kind } = collection
    if (!kind.continues) return null
    const isHidden = (record: Owned): boolean => this.#records.isHidden(collection, record)
    const all = collection.all()
    const heirs = all.filter((each) => kind.continues?.(each, value))
    if (heirs.length > 0) return heirs.every(isHidden) ? 'deleted' : 'known'
    const displaces = all.some((each) => kind.continues?.(value, each) && !isHidden(each))
    return displaces && isHidden(value) ? 'known' : null
  }

  async #takeDeletion(deletion: DeletionRecord): Promise<ImportResult> {
    const { all, deletions } = this.#records
    const hides = all.flatMap((collection) => {
      const absent = deletion.hides[collection.kind.name]?.filter((id) => !collection.get(id))
      return absent?.length ? [[collection.kind.name, absent] as const] : []
    })
    if (hides.length === 0 && !deletion.isPutBack) return 'known'
    const { stored } = await deletions.keep({ ...deletion, hides: Object.fromEntries(hides) })
    this.writes.push(stored)
    await stored
    return 'unshown'
  }
}

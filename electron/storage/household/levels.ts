import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import pLimit from 'p-limit'
import * as v from 'valibot'
import { GameIdSchema, type LevelDraft, tidyLevel } from 'gemfall-core/internal/formats'
import { earlierFirst, levelKey } from 'gemfall-core/internal/game'
import type { KeptLevel, LevelKept, LevelOrigin } from '../../shared/contract.ts'
import { digest } from '../files/json.ts'
import {
  DraftSchema,
  type LevelRecord,
  type Version,
  isAhead,
  latestOf,
  trailOf,
} from '../kinds/level.ts'
import { playerIdFor } from '../kinds/schemas.ts'
import type { Kept } from '../records/collection.ts'
import type { Records } from './records.ts'

const ID_LENGTH = 16
const NOBODY = playerIdFor('')

const freshId = (): string => randomBytes(ID_LENGTH / 2).toString('hex')
const openingOf = (player: string, opened: Version | string): string =>
  `${player} ${String(opened)}`
const keyOf = (draft: LevelDraft): string => levelKey(tidyLevel(draft))

/** This program's edits to one level, each of which goes on from the one before. */
interface Work {
  last: LevelRecord
  /** What the editor that made the last one had opened. Another begins a new sitting. */
  opened: string
}

type Entry = [id: string, record: LevelRecord]

type Change = Pick<LevelRecord, 'draft' | 'origin' | 'isAsSent'>

/** The levels that players made or were sent. */
export class Levels {
  readonly #records: Records
  readonly #inTurn = pLimit(1)
  /** By what was opened, and by the id of each record that it wrote. */
  readonly #work = new Map<string, Work>()

  constructor(records: Records) {
    this.#records = records
  }

  /** Everyone's, the last changed first. */
  list(): Promise<KeptLevel[]> {
    return this.#whenRead(() => this.#shown().map(([first]) => this.#asKept(...first)))
  }

  /** The records that hold a level, if it is this player's and not deleted. */
  recordsOf(id: string, player: string): Promise<LevelRecord[]> {
    return this.#whenRead(() =>
      (this.#shown().find(([[first]]) => first === id) ?? [])
        .map(([, record]) => record)
        .filter((record) => this.#records.isOf(player, record)),
    )
  }

  /** It looks at no other file, since it is called after every stroke. */
  async keep(
    player: string,
    id: string,
    given: LevelDraft,
    origin: LevelOrigin,
    from?: Version,
  ): Promise<LevelKept> {
    const { levels } = this.#records
    v.assert(GameIdSchema, id)
    const change = { draft: v.parse(DraftSchema, given), origin, isAsSent: false }
    const { value, stored } = await this.#inTurn(async () => {
      if (!levels.isLoaded) await levels.refresh()
      await this.#claim()
      return this.#edit(player, id, change, from)
    })
    return { id: value.level, stored: await stored }
  }

  /** A copy that its player has not changed takes the name and the stars of the latest sending. */
  async keepSent(player: string, given: LevelDraft): Promise<KeptLevel> {
    const sent = v.parse(DraftSchema, given)
    const key = keyOf(sent)
    const { value, stored } = await this.#whenRead(() => {
      const copies = this.#lastFirst().filter(
        ([, record]) => this.#records.isOf(player, record) && keyOf(record.draft) === key,
      )
      const [id, known] = copies.find(([, each]) => !this.#isDeleted(each)) ?? copies[0] ?? []
      if (!id || !known) return this.#addSent(player, sent)
      const { origin, isAsSent } = known
      const draft = isAsSent
        ? { ...sent, level: { ...known.draft.level, ...sent.level } }
        : known.draft
      return this.#edit(player, id, { draft, origin, isAsSent }, [known.id, known.edits], true)
    })
    await stored
    return this.#asKept(value.level, value)
  }

  /** Drops the records whose place another has taken on the disk. Gives whether none is left. */
  tidy(): Promise<boolean> {
    const { levels } = this.#records
    return this.#whenRead(() => {
      const latest = new Set(this.#latest().values())
      const earlier = levels.all().filter((record) => !latest.has(record))
      const heirs = [...latest].filter(({ id }) => levels.isStored(id))
      return levels.erase(
        earlier.map(({ id }) => id),
        (record) => heirs.some((heir) => isAhead(heir, record)),
      )
    })
  }

  /** Waits until every level that was handed in has reached its collection. */
  idle(): Promise<void> {
    return this.#inTurn(() => {})
  }

  /** What was kept before anyone had a name is the first player's. */
  async #claim(): Promise<void> {
    const { levels, roster } = this.#records
    const [first] = roster.players
    if (!first || roster.of(NOBODY)) return
    for (const record of levels.all().filter(({ owner }) => owner === NOBODY))
      await levels.keep({ ...record, owner: first.id, order: record.order + 1 })
  }

  #whenRead<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#inTurn(async () => {
      await this.#records.levels.refresh()
      await this.#claim()
      return work()
    })
  }

  #isDeleted(record: LevelRecord): boolean {
    return this.#records.isHidden(this.#records.levels, record)
  }

  #latest(): Map<string, LevelRecord> {
    return latestOf(this.#records.levels.all())
  }

  #lastFirst(): Entry[] {
    return [...this.#latest()].sort(([, a], [, b]) => earlierFirst(b, a))
  }

  /** What each level on show is made of: two players who were sent the same have one when merged. */
  #shown(): [Entry, ...Entry[]][] {
    const shown = new Map<string, [Entry, ...Entry[]]>()
    for (const entry of this.#lastFirst()) {
      const [id, record] = entry
      if (this.#isDeleted(record)) continue
      const { isAsSent, owner, draft } = record
      const key = isAsSent ? `${this.#records.playerOf(owner)} ${keyOf(draft)}` : id
      shown.set(key, [...(shown.get(key) ?? []), entry])
    }
    return [...shown.values()]
  }

  /** The record that holds this one, or has gone on from it. */
  #holderOf(id: string): LevelRecord | undefined {
    const { levels } = this.#records
    return levels.get(id) ?? levels.all().find(({ after }) => after.some(([at]) => at === id))
  }

  /** Enough of a version to go on from it, though another machine may have done so first. */
  #asItWas([id, edits]: Version): LevelRecord | undefined {
    const record = this.#holderOf(id)
    const place = record && trailOf(record).findIndex(([at]) => at === id)
    return record && { ...record, id, edits, after: record.after.slice(0, place) }
  }

  /** What this player's edit goes on from: never another's level. */
  #baseOf(player: string, known: LevelRecord | undefined): LevelRecord | undefined {
    const base = known && { ...known, owner: (this.#holderOf(known.id) ?? known).owner }
    return base && this.#records.isOf(player, base) ? base : undefined
  }

  /** This program's edits since that opening, or else those that wrote the record that was opened. */
  #workSince(player: string, opened: string, from: Version | undefined): Work | undefined {
    return [this.#work.get(opened), from && this.#work.get(from[0])].find((work) =>
      this.#baseOf(player, work?.last),
    )
  }

  /** The next stroke may name the level by its id, or by the version that this sitting began from. */
  #noteWork(player: string, work: Work): void {
    const { id, level, after } = work.last
    const openings = [level, ...after.slice(-1)].map((opened) => openingOf(player, opened))
    for (const key of [work.opened, ...openings, id]) this.#work.set(key, work)
  }

  /** The first edit of a sitting: a record of its own, which goes on from `base`. */
  #newSitting(player: string, base: LevelRecord | undefined, change: Change): LevelRecord {
    const [id, after] = [freshId(), base ? trailOf(base) : []]
    return { ...this.#asNow(change), id, level: id, edits: 1, after, owner: base?.owner ?? player }
  }

  /** Whether there is nothing to write. */
  #hasAlready(base: LevelRecord, { origin, draft }: Change): boolean {
    const isSame = base.origin === origin && isDeepStrictEqual(base.draft, draft)
    return isSame && this.#holderOf(base.id) !== undefined
  }

  /** Writes nothing, or one more edit of the sitting in hand, or a new sitting. */
  async #edit(
    player: string,
    id: string,
    change: Change,
    from: Version | undefined,
    bringsBack = false,
  ): Promise<Kept<LevelRecord>> {
    const { levels, disk } = this.#records
    const latest = this.#latest()
    const opened = openingOf(player, from ?? id)
    const work = this.#workSince(player, opened, from)
    const base = this.#baseOf(player, work?.last ?? (from ? this.#asItWas(from) : latest.get(id)))
    const isDeleted = base !== undefined && this.#isDeleted(base)
    const sitting = this.#newSitting(player, base, change)
    // There is none if the level is new or another's, or if another machine went on from it first.
    const [replaced] = [...latest].find(([, each]) => isAhead(sitting, each)) ?? []

    if (base && this.#hasAlready(base, change) && !(bringsBack && isDeleted)) {
      const stored = disk.writer.flush().then(() => levels.isStored(base.id))
      return { value: { ...base, level: replaced ?? id }, isNew: false, stored }
    }

    const isInHand = base && work?.opened === opened && levels.get(base.id)?.edits === base.edits
    const goesOn = isInHand && replaced && !isDeleted
    const kept = await levels.keep({
      ...sitting,
      ...(goesOn && { id: base.id, edits: base.edits + 1, after: base.after }),
      level: replaced ?? (latest.has(id) ? sitting.id : id),
    })
    // It is changed in place, since earlier openings lead to it too.
    this.#noteWork(player, Object.assign(work ?? {}, { last: kept.value, opened }))
    return kept
  }

  /** Two machines that are sent one level agree on its id, and so keep one copy. */
  #addSent(owner: string, draft: LevelDraft): Promise<Kept<LevelRecord>> {
    const agreed = digest(`${owner} ${keyOf(draft)}`).slice(0, ID_LENGTH)
    const now = this.#asNow({ draft, origin: 'sent', isAsSent: true })
    const withId = (id: string): LevelRecord => ({
      ...now,
      id,
      owner,
      level: id,
      edits: 1,
      after: [],
    })
    const isUsed = this.#holderOf(agreed) ?? this.#isDeleted(withId(agreed))
    return this.#records.levels.keep(withId(isUsed ? freshId() : agreed))
  }

  #asNow(change: Change): Change & Pick<LevelRecord, 'order' | 'changedAt'> {
    const order = this.#records.levels.nextOrder()
    return { ...change, order, changedAt: new Date().toISOString() }
  }

  #asKept(id: string, record: LevelRecord): KeptLevel {
    const { order, draft, origin, changedAt } = record
    const owner = this.#records.playerOf(record.owner)
    return { id, owner, order, draft, origin, changedAt, version: [record.id, record.edits] }
  }
}

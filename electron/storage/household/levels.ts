import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import pLimit from 'p-limit'
import * as v from 'valibot'
import { type LevelDraft, tidyLevel } from 'gemfall-core/internal/formats'
import { compareText, earlierFirst, levelKey } from 'gemfall-core/internal/game'
import type { KeptLevel, LevelKept, LevelOrigin } from '../../shared/contract.ts'
import { digest } from '../files/json.ts'
import { DraftSchema, type LevelRecord, type Version, trailOf } from '../kinds/level.ts'
import type { Kept } from '../records/collection.ts'
import type { Records } from './records.ts'

const ID_LENGTH = 16

const freshId = (): string => randomBytes(ID_LENGTH / 2).toString('hex')
const keyOf = (draft: LevelDraft): string => levelKey(tidyLevel(draft))

/** Of two that have parted, the same one comes first however far each goes on. */
function trailText(record: LevelRecord): string {
  return String(trailOf(record).map(([id, edits]) => id + String(edits).padStart(16, '0')))
}

/** Whether nothing is lost if `earlier` gives way to `later`. */
function continues(later: LevelRecord, earlier: LevelRecord): boolean {
  const isLonger = later.after.length > earlier.after.length
  const [id, edits = 0] = isLonger ? (later.after[earlier.after.length] ?? []) : []
  return id === earlier.id && edits >= earlier.edits
}

/** The levels that players made or were sent. */
export class Levels {
  readonly #records: Records
  readonly #inTurn = pLimit(1)
  /** What this program last wrote, by whose edit it was, of which level and from which version. */
  readonly #sittings = new Map<string, LevelRecord>()

  constructor(records: Records) {
    this.#records = records
  }

  /** Everyone's, the last changed first. */
  list(): Promise<KeptLevel[]> {
    return this.#whenRead(() =>
      [...this.#latest()]
        .filter(([, record]) => !this.#isDeleted(record))
        .sort(([, a], [, b]) => earlierFirst(b, a))
        .map(([id, record]) => this.#asKept(id, record)),
    )
  }

  /** The record that holds a level, if it is this player's and not deleted. */
  recordOf(id: string, player: string): Promise<LevelRecord | null> {
    return this.#whenRead(() => {
      const record = this.#latest().get(id)
      return record && this.#records.isOf(player, record) && !this.#isDeleted(record)
        ? record
        : null
    })
  }

  /** It looks at no other file, since it is called after every stroke. */
  async keep(
    player: string,
    id: string,
    sent: LevelDraft,
    origin: LevelOrigin,
    from?: Version,
  ): Promise<LevelKept> {
    const records = this.#records
    const { levels } = records
    const draft = v.parse(DraftSchema, sent)
    const { value, stored } = await this.#inTurn(async () => {
      if (!levels.isLoaded) await levels.refresh()
      const latest = this.#latest()
      const key = JSON.stringify([player, id, from])
      const [written, present] = [this.#sittings.get(key), latest.get(id)]
      const isPresent = !from && present && records.isOf(player, present)
      const found = isPresent ? present : (written ?? (from && this.#asItWas(from)))
      const base = found && records.isOf(player, found) ? found : undefined
      const shownAs = [...latest].find(([, record]) => record.id === base?.id)?.[0]
      const isShown = base && shownAs && isDeepStrictEqual(levels.get(base.id), base)
      const isLive = isShown && !this.#isDeleted(base)
      if (isLive && base.origin === origin && isDeepStrictEqual(base.draft, draft))
        return levels.keep(base)
      const goesOn = isLive && base.id === written?.id
      const fresh = freshId()
      const kept = await levels.keep({
        id: goesOn ? base.id : fresh,
        owner: base?.owner ?? player,
        level: isShown ? shownAs : present ? fresh : id,
        edits: goesOn ? base.edits + 1 : 1,
        after: goesOn ? base.after : base ? trailOf(base) : [],
        ...this.#asNow(draft, origin, false),
      })
      this.#sittings.set(key, kept.value)
      return kept
    })
    return { id: value.level, stored: await stored }
  }

  /** A copy that its player has not changed takes the name and the stars of the latest sending. */
  async keepSent(player: string, given: LevelDraft): Promise<KeptLevel> {
    const records = this.#records
    const { levels } = records
    const sent = v.parse(DraftSchema, given)
    const key = keyOf(sent)
    const [id, { value, stored }] = await this.#whenRead<[string, Kept<LevelRecord>]>(async () => {
      const copies = [...this.#latest()]
        .filter(([, record]) => records.isOf(player, record) && keyOf(record.draft) === key)
        .sort(([, a], [, b]) => earlierFirst(b, a))
      const [level, known] = copies.find(([, each]) => !this.#isDeleted(each)) ?? copies[0] ?? []
      if (level && known) {
        const draft = known.isAsSent
          ? { ...sent, level: { ...known.draft.level, ...sent.level } }
          : known.draft
        const isSame = !this.#isDeleted(known) && isDeepStrictEqual(draft, known.draft)
        const next = { id: freshId(), level, edits: 1, after: trailOf(known) }
        const now = this.#asNow(draft, known.origin, known.isAsSent)
        return [level, await levels.keep(isSame ? known : { ...known, ...next, ...now })]
      }
      // Two machines that are sent one level agree on its id, and so keep one copy.
      const agreed = digest(`${player} ${key}`).slice(0, ID_LENGTH)
      const isUsed =
        levels.all().some((each) => trailOf(each)[0]?.[0] === agreed) ||
        records.isHidden(levels, { id: agreed, owner: player, order: 0 })
      const first = isUsed ? freshId() : agreed
      const record = { id: first, owner: player, level: first, edits: 1, after: [] }
      return [first, await levels.keep({ ...record, ...this.#asNow(sent, 'sent', true) })]
    })
    await stored
    return this.#asKept(id, value)
  }

  /** Waits until every level that was handed in has reached its collection. */
  idle(): Promise<void> {
    return this.#inTurn(() => {})
  }

  #whenRead<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#inTurn(() => this.#records.levels.refresh().then(work))
  }

  #isDeleted(record: LevelRecord): boolean {
    return this.#records.isHidden(this.#records.levels, record)
  }

  /** Each level's last record, by its id. Of two that have parted, the second goes by its record's. */
  #latest(): Map<string, LevelRecord> {
    const all = this.#records.levels.all()
    const byId = new Map(all.map((record) => [record.id, record]))
    for (const later of all)
      for (const [id] of later.after) {
        const earlier = byId.get(id)
        if (earlier && continues(later, earlier)) byId.delete(id)
      }
    const latest = new Map<string, LevelRecord>()
    for (const record of byId.values()) {
      const other = latest.get(record.level)
      const isFirst = !other || compareText(trailText(record), trailText(other)) < 0
      if (isFirst) latest.set(record.level, record)
      const second = isFirst ? other : record
      if (second) latest.set(second.id === second.level ? `${second.id}-2` : second.id, second)
    }
    return latest
  }

  /** Enough of a version to go on from it, though another machine may have done so first. */
  #asItWas([id, edits]: Version): LevelRecord | undefined {
    const { levels } = this.#records
    const record =
      levels.get(id) ?? levels.all().find(({ after }) => after.some(([at]) => at === id))
    if (!record) return undefined
    const place = trailOf(record).findIndex(([at]) => at === id)
    return { ...record, id, edits, after: record.after.slice(0, place) }
  }

  #asNow(
    draft: LevelDraft,
    origin: LevelOrigin,
    isAsSent: boolean,
  ): Pick<LevelRecord, 'order' | 'draft' | 'origin' | 'isAsSent' | 'changedAt'> {
    const order = this.#records.levels.nextOrder()
    return { order, draft, origin, isAsSent, changedAt: new Date().toISOString() }
  }

  #asKept(id: string, record: LevelRecord): KeptLevel {
    const { order, draft, origin, changedAt } = record
    const owner = this.#records.playerOf(record.owner)
    return { id, owner, order, draft, origin, changedAt, version: [record.id, record.edits] }
  }
}

import * as v from 'valibot'
import { COLOURS } from 'gemfall-core/internal/board'
import { NameSchema } from 'gemfall-core/internal/formats'
import { compareText, earlierFirst, nameKey } from 'gemfall-core/internal/game'
import { FACE_COLOURS, type Player, freeFace } from '../../shared/player.ts'
import { parseOrNull } from '../files/json.ts'
import { type Choices, isList, mergeChoices, valuesOf } from '../kinds/choices.ts'

export const FaceSchema = v.object({ gem: v.picklist(COLOURS), colour: v.picklist(FACE_COLOURS) })

/** One person, who may have several records: from a merge, or from two machines. */
export interface Person {
  readonly player: Player
  /** The records that have their name. */
  readonly ids: readonly string[]
  readonly values: Readonly<Record<string, unknown>>
  readonly isRemoved: boolean
}

const nameIn = (record: Choices): string => parseOrNull(NameSchema, record.chosen.name?.value) ?? ''

/** The record that this one was merged into in the end. Two machines may have merged in a ring. */
function rootOf(record: Choices, byId: ReadonlyMap<unknown, Choices>): Choices {
  const trail = [record]
  for (;;) {
    const next = byId.get(trail.at(-1)?.chosen.mergedInto?.value)
    if (!next) return trail.at(-1) ?? record
    const ring = trail.indexOf(next)
    if (ring >= 0) return trail.slice(ring).sort((a, b) => compareText(a.id, b.id))[0] ?? next
    trail.push(next)
  }
}

/** Of a player who was merged into another, only what they have been shown carries over. */
function listsOf(record: Choices): Choices {
  const lists = Object.entries(record.chosen).filter(([, { value }]) => isList(value))
  return { ...record, chosen: Object.fromEntries(lists) }
}

/** Who each owner is. Records name their owner by id, so a rename or a merge rewrites none of them. */
export class Roster {
  /** Those who are not removed, in the order in which they came. */
  readonly players: readonly Player[]
  readonly #byOwner = new Map<string, Person>()

  constructor(records: readonly Choices[], removed: ReadonlySet<string>) {
    const byId = new Map(records.map((record) => [record.id, record]))
    const came = ({ id, chosen }: Choices) => ({ id, order: chosen.came?.order ?? 0 })
    const groups = new Map<string, { named: Choices[]; merged: Choices[] }>()
    for (const record of records.toSorted((a, b) => earlierFirst(came(a), came(b)))) {
      const root = rootOf(record, byId)
      const key = removed.has(root.id) ? root.id : ` ${nameKey(nameIn(root))}`
      const group = groups.get(key) ?? { named: [], merged: [] }
      groups.set(key, group)
      group[root === record ? 'named' : 'merged'].push(record)
    }
    const players: Player[] = []
    for (const { named, merged } of groups.values()) {
      const whole = [...named, ...merged.map(listsOf)].reduce(mergeChoices)
      const values = valuesOf(whole)
      const face =
        parseOrNull(FaceSchema, values.face) ?? freeFace(players.map((each) => each.face))
      const player = { id: whole.id, name: nameIn(whole), face, gentle: values.gentle === true }
      const person = {
        player,
        ids: named.map(({ id }) => id),
        values,
        isRemoved: removed.has(whole.id),
      }
      for (const { id } of [...named, ...merged]) this.#byOwner.set(id, person)
      if (!person.isRemoved) players.push(player)
    }
    this.players = players
  }

  /** It changes if any record would be shown under another player or name. */
  get key(): string {
    const owners = Array.from(this.#byOwner, ([id, { player }]) => [id, player.id, player.name])
    return JSON.stringify(owners)
  }

  of(owner: unknown): Person | undefined {
    return typeof owner === 'string' ? this.#byOwner.get(owner) : undefined
  }

  named(name: string): Player | undefined {
    return this.players.find((player) => nameKey(player.name) === nameKey(name))
  }
}

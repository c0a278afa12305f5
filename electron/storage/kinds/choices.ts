import * as v from 'valibot'
import { OrderSchema } from 'gemfall-core/internal/formats'
import { type Owned, compareText } from 'gemfall-core/internal/game'
import { type RecordKind, jsonFiles } from '../records/record-kind.ts'
import { OWNED } from './schemas.ts'

interface Choice {
  readonly order: number
  /** It is checked where it is used, so that what a later Gemfall has set is written back as it was. */
  readonly value: unknown
}

/** Named values, each with its own order, so that what two machines change both lasts. */
export interface Choices extends Owned {
  readonly chosen: Readonly<Record<string, Choice>>
}

export const COMPUTER = 'computer'

const ChoicesSchema = v.object({
  ...OWNED,
  chosen: v.record(v.string(), v.object({ order: OrderSchema, value: v.unknown() })),
})

export function choices(id: string, order: number, values: object): Choices {
  const chosen = Object.entries(values).map(
    ([key, value]: [string, unknown]) => [key, { order, value }] as const,
  )
  return { id, owner: id === COMPUTER ? '' : id, order, chosen: Object.fromEntries(chosen) }
}

export function valuesOf(record: Choices | undefined): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(record?.chosen ?? {}).map(([key, { value }]) => [key, value]),
  )
}

/** A list, such as the tips that have been shown, only ever grows. */
export const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value)

function later(a: Choice, b: Choice): Choice {
  if (isList(a.value) && isList(b.value))
    return { order: Math.max(a.order, b.order), value: [...new Set([...a.value, ...b.value])] }
  const lead = a.order - b.order || compareText(JSON.stringify(a), JSON.stringify(b))
  return lead >= 0 ? a : b
}

export function mergeChoices(a: Choices, b: Choices): Choices {
  const chosen = new Map(Object.entries(a.chosen))
  for (const [key, choice] of Object.entries(b.chosen))
    chosen.set(key, later(chosen.get(key) ?? choice, choice))
  return { ...a, order: Math.max(a.order, b.order), chosen: Object.fromEntries(chosen) }
}

function choicesIn(name: string): RecordKind<Choices> {
  return {
    ...jsonFiles<Choices>({ migrations: [] }, ChoicesSchema),
    name,
    isIndexed: false,
    summarise: (record) => record,
    merge: mergeChoices,
    restored(record, known) {
      const wanted = Object.entries(record.chosen).filter(
        ([key, { value }]) => isList(value) || !Object.hasOwn(known.chosen, key),
      )
      return { ...record, chosen: Object.fromEntries(wanted) }
    },
  }
}

/** The computer's own: its settings, its window, and who played last. */
export const SETTINGS_KIND = choicesIn('settings')
/** Each player's name, face and settings, and whom they were merged into. */
export const PLAYERS = choicesIn('players')

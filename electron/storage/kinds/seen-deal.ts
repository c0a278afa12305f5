import * as v from 'valibot'
import { codesOfSeed, gameCode, readGameCode } from 'gemfall-core/internal/formats'
import { type Deal, type Owned, sameBoardKey } from 'gemfall-core/internal/game'
import { digest } from '../files/json.ts'
import { type RecordKind, jsonFiles } from '../records/record-kind.ts'
import { OWNED } from './schemas.ts'

/** A game code, or a digest for a deal that has none. */
export const MarkSchema = v.pipe(v.string(), v.regex(/^([0-9A-Z][0-9A-Z-]{9,39}|[0-9a-f]{64})$/))

export interface Seen extends Owned {
  readonly marks: readonly string[]
}

export function markFor(deal: Deal): string {
  return gameCode(deal) ?? digest(deal.board ? String(deal.board) : sameBoardKey(deal))
}

export function seenBy(owner: string, marks: readonly string[]): Seen {
  return { id: digest(`${owner} ${marks.join()}`).slice(0, 32), owner, order: 0, marks }
}

/** Whether one of these marks is of this deal's board, under any options. */
export function showsBoard(marks: readonly string[], deal: Deal): boolean {
  const key = sameBoardKey(deal)
  if (marks.includes(markFor(deal)) || marks.includes(digest(key))) return true
  return marks.filter(codesOfSeed(deal.seed)).some((code) => {
    const read = readGameCode(code)
    return read.ok && sameBoardKey(read.value) === key
  })
}

/** Deals that a player has met. A finished game with a code needs none: it says so itself. */
export const SEEN: RecordKind<Seen> = {
  ...jsonFiles<Seen>({ migrations: [] }, v.object({ ...OWNED, marks: v.array(MarkSchema) })),
  name: 'deals',
  isIndexed: true,
  summarise: (seen) => seen,
  merge: (a, b) => ({ ...a, marks: [...new Set([...a.marks, ...b.marks])] }),
}

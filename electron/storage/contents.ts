import { parse } from 'node:path'
import { type Result, fail } from 'gemfall-core/internal/base'
import {
  type BoardSet,
  type Found,
  LEVEL_TOO_LARGE,
  type LevelDraft,
  type LevelProblem,
  MAX_LEVEL_BYTES,
  bgfBoards,
  claimsToBeReplay,
  findLevelCode,
  likenessToLevel,
  looksLikeLevelCode,
  readBoards,
  readLevelFile,
  unwrapJson,
} from 'gemfall-core/internal/formats'
import { decodeText } from './files/read-text.ts'

export type Contents =
  | { readonly kind: 'replay'; readonly text: string }
  | { readonly kind: 'boards'; readonly boards: BoardSet }
  | { readonly kind: 'level'; readonly level: Result<LevelDraft, LevelProblem> }

/** A level with no name of its own takes the file's. */
export function levelIn(name: string, bytes: Uint8Array): Result<LevelDraft, LevelProblem> {
  if (bytes.length > MAX_LEVEL_BYTES) return fail(LEVEL_TOO_LARGE)
  return readLevelFile(decodeText(bytes), parse(name).name || undefined)
}

/** What is in a file decides. Only when it is neither does its name say which it was meant to be. */
export function contentsOf(name: string, bytes: Uint8Array, blank?: string): Contents {
  const grids = bgfBoards(bytes)
  if (grids) return { kind: 'boards', boards: grids }
  const text = decodeText(bytes)
  const likeness = likenessToLevel(text)
  const level = likeness === 'surely' ? levelIn(name, bytes) : null
  const coded = !level && looksLikeLevelCode(text) ? findLevelCode(text) : null
  // A level may have any name, even the mark of a replay.
  if (claimsToBeReplay(text) && !(level ?? coded)?.ok)
    return { kind: 'replay', text: unwrapJson(text) }
  if (level) return { kind: 'level', level }
  if (coded?.ok) return { kind: 'level', level: coded }
  const boards = readBoards(text, blank)
  // A board may have a heading such as "moves: 12".
  const isKnown = (found: Found): boolean => found.ok || found.error.cause === 'other-level'
  if ((likeness === 'perhaps' || coded) && !boards.some((read) => isKnown(read())))
    return { kind: 'level', level: (likeness === 'no' && coded) || levelIn(name, bytes) }
  const meantAsReplay = /\.gemfall$/i.test(name) && !boards[0]?.().ok
  return meantAsReplay ? { kind: 'replay', text } : { kind: 'boards', boards }
}

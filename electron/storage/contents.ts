import {
  type BoardSet,
  bgfBoards,
  claimsToBeReplay,
  readBoards,
  unwrapJson,
} from 'gemfall-core/internal/formats'
import { decodeText } from './read-text.ts'

export type Contents =
  | { readonly kind: 'replay'; readonly text: string }
  | { readonly kind: 'boards'; readonly boards: BoardSet }

/** What is in a file decides. Only when it is neither does its name say which it was meant to be. */
export function contentsOf(name: string, bytes: Uint8Array, blank?: string): Contents {
  const grids = bgfBoards(bytes)
  if (grids) return { kind: 'boards', boards: grids }
  const text = decodeText(bytes)
  if (claimsToBeReplay(text)) return { kind: 'replay', text: unwrapJson(text) }
  const boards = readBoards(text, blank)
  const meantAsReplay = /\.gemfall$/i.test(name) && !boards[0]?.().ok
  return meantAsReplay ? { kind: 'replay', text } : { kind: 'boards', boards }
}

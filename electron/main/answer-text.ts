import { setImmediate as nextTurn } from 'node:timers/promises'

export const PIECE_ITEMS = 2000

/** An answer as JSON. A long list goes in pieces, so that neither process stops to take it whole. */
export async function answerText(answer: unknown): Promise<string | string[] | undefined> {
  if (!Array.isArray(answer) || answer.length <= PIECE_ITEMS) return JSON.stringify(answer)
  const pieces: string[] = []
  for (let at = 0; at < answer.length; at += PIECE_ITEMS) {
    await nextTurn()
    pieces.push(JSON.stringify(answer.slice(at, at + PIECE_ITEMS)))
  }
  await nextTurn()
  return pieces
}

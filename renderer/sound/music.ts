import { type Note, note, stepOf } from './note.ts'
import { PIECES, type PieceName } from './pieces.ts'
import type { Piece } from './score.ts'

export type Mood = PieceName | 'off'

const BEATS_PER_BAR = 4
const BEATS_PER_PHRASE = 4 * BEATS_PER_BAR
/** Of a note between two beats, which is played more lightly. */
const OFFBEAT_LEVEL = 0.75

/** One beat of a piece, which goes round for ever. */
export function beatNotes(name: PieceName, beat: number): Note[] {
  const { beatMs, parts, fadeIn = 1 }: Piece = PIECES[name]
  return parts.flatMap(([timbre, full, score]) => {
    const level = full * Math.min(1, (beat + 1) / fadeIn)
    const words = score.match(/[^\s|]+/g) ?? []
    return [0, 1].flatMap((half) => {
      const word = words[(2 * beat + half) % words.length] ?? '.'
      if (word === '.') return []
      return [note(timbre, stepOf(word), half ? level * OFFBEAT_LEVEL : level, (half * beatMs) / 2)]
    })
  })
}

/** The count of beats runs on for as long as this stays the same. */
export function themeOf(name: PieceName): string {
  const { theme = name }: Piece = PIECES[name]
  return theme
}

/** The first beat from this one on that starts a phrase. */
export function nextPhrase(beat: number): number {
  return Math.ceil(beat / BEATS_PER_PHRASE) * BEATS_PER_PHRASE
}

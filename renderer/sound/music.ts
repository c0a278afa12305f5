import { type Note, note, stepOf } from './note.ts'
import { PIECES, type PieceName } from './pieces.ts'
import type { Tune } from './player.ts'
import type { Piece } from './score.ts'

export type Mood = PieceName | 'off'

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

export function themeOf(name: PieceName): string {
  const { theme = name }: Piece = PIECES[name]
  return theme
}

export function tuneOf(mood: Mood): Tune | null {
  if (mood === 'off') return null
  const { beatMs } = PIECES[mood]
  return { beatMs, theme: themeOf(mood), notes: (beat) => beatNotes(mood, beat) }
}

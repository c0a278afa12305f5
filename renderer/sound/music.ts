import { pitchOf } from './key.ts'
import type { Tone } from './note.ts'
import { PIECES, type PieceName } from './pieces.ts'
import type { Tune } from './player.ts'
import { METRES, type Metre, type Piece } from './score.ts'

export type Mood = PieceName | 'off'

/** Of a note between two beats, which is played more lightly. */
const OFFBEAT_LEVEL = 0.75
const BARS_PER_PHRASE = 4

export function metreOf(name: PieceName): (typeof METRES)[Metre] {
  const { metre = '4/4' }: Piece = PIECES[name]
  return METRES[metre]
}

const read = new Map<string, readonly string[]>()

function wordsOf(score: string): readonly string[] {
  const words = read.get(score) ?? score.match(/[^\s|]+/g) ?? []
  read.set(score, words)
  return words
}

/** One beat of a piece, which goes round for ever. */
export function beatNotes(name: PieceName, beat: number): Tone[] {
  const { beatMs, parts, fadeIn = 1 }: Piece = PIECES[name]
  const { split } = metreOf(name)
  return parts.flatMap(([timbre, full, score]) => {
    const swell = full * Math.min(1, (beat + 1) / fadeIn)
    const words = wordsOf(score)
    return Array.from({ length: split }).flatMap((_, eighth) => {
      const word = words[(split * beat + eighth) % words.length] ?? '.'
      if (word === '.') return []
      const level = eighth > 0 ? swell * OFFBEAT_LEVEL : swell
      return [{ timbre, pitch: pitchOf(word), level, delay: (eighth * beatMs) / split }]
    })
  })
}

export function themeOf(name: PieceName): string {
  const { theme = name }: Piece = PIECES[name]
  return theme
}

export function tuneOf(mood: Mood): Tune | null {
  if (mood === 'off') return null
  const { key, beatMs } = PIECES[mood]
  return {
    key,
    beatMs,
    phrase: BARS_PER_PHRASE * metreOf(mood).beats,
    theme: themeOf(mood),
    notes: (beat) => beatNotes(mood, beat),
  }
}

const CLIMB = ['rush0', 'rush1', 'rush2', 'rush3'] as const

/** `height` is how far a Rush has climbed, from 0. Above 3 the music has no more to add. */
export function rushMood(height: number, lastSeconds: boolean): Mood {
  return lastSeconds ? 'rushLast' : (CLIMB[Math.floor(height)] ?? 'rush3')
}

import { Rng } from 'gemfall-core/internal/base'
import { type Note, note } from './note.ts'

export type Mood = 'off' | 'calm' | 'tense'

export const BEAT_MS = 500
const BEATS_PER_CHORD = 8
const CHORDS = [
  [-5, -2, 2],
  [-6, -3, 0],
  [-4, -1, 1],
  [-7, -4, -1],
  [-5, -3, 3],
  [-6, -1, 2],
  [-8, -2, 1],
  [-7, -2, 1],
] as const
/** The chance, in percent, of a bell on a calm beat. */
const BELL_PERCENT = 35

/** One beat of an endless piece: slow chords under stray bells, and when tense a quick pulse. */
export function beatNotes(beat: number, tense: boolean): Note[] {
  const rng = new Rng(beat)
  const chord = CHORDS[Math.floor(beat / BEATS_PER_CHORD) % CHORDS.length] ?? CHORDS[0]
  // The chord's notes come in a beat apart, so that no frame has to synthesise them all.
  const entering = chord.at(beat % BEATS_PER_CHORD)
  const notes = entering === undefined ? [] : [note('pad', entering, 0.08)]
  if (tense) {
    const [bass, middle, top] = chord
    notes.push(note('wood', bass, 0.1), note('wood', bass, 0.07, BEAT_MS / 2))
    for (const [place, step] of [bass, top, middle, top].entries())
      notes.push(note('tap', step + 5, place === 0 ? 0.08 : 0.055, (place * BEAT_MS) / 4))
  } else if (rng.below(100) < BELL_PERCENT) {
    notes.push(note('bell', rng.pick(chord) + 5, 0.035, rng.pick([0, 0, BEAT_MS / 2])))
  }
  return notes
}

/** The first beat from this one on that starts a chord. */
export function nextChord(beat: number): number {
  return Math.ceil(beat / BEATS_PER_CHORD) * BEATS_PER_CHORD
}

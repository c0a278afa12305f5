import type { TimbreName } from './timbres.ts'

export interface Note {
  readonly timbre: TimbreName
  /** On the pentatonic scale: 0 is its root, and 5 the octave above. */
  readonly step: number
  readonly level: number
  /** In milliseconds. */
  readonly delay: number
}

/** F above middle C. Effects and music share the scale, so no two notes clash. */
const ROOT_HZ = 349.23
const SEMITONES = [0, 2, 4, 7, 9]

export function hertzOf(step: number): number {
  const octave = Math.floor(step / SEMITONES.length)
  return ROOT_HZ * 2 ** (octave + (SEMITONES[step - octave * SEMITONES.length] ?? 0) / 12)
}

export function note(timbre: TimbreName, step: number, level: number, delay = 0): Note {
  return { timbre, step, level, delay }
}

/** Notes one after another, `gap` milliseconds apart. */
export function arpeggio(
  timbre: TimbreName,
  steps: readonly number[],
  level: number,
  gap: number,
): Note[] {
  return steps.map((step, place) => note(timbre, step, level, place * gap))
}

export function delayed(notes: readonly Note[], delay: number): Note[] {
  return notes.map((each) => ({ ...each, delay: each.delay + delay }))
}

import type { TimbreName } from './timbres.ts'

export interface Note {
  readonly timbre: TimbreName
  /** On the pentatonic scale: 0 is its root, and 5 the octave above. A half adds a semitone. */
  readonly step: number
  readonly level: number
  /** In milliseconds. */
  readonly delay: number
}

/** F above middle C. Effects and music share the scale, so no two notes clash. */
const ROOT_HZ = 349.23
const SEMITONES = [0, 2, 4, 7, 9]
/** In the fourth octave. B flat is off the scale, but is a bass that all of it sits well on. */
const STEPS: Readonly<Record<string, number>> = { C: -2, D: -1, F: 0, G: 1, A: 2, Bb: 2.5 }

export function hertzOf(step: number): number {
  const whole = Math.floor(step)
  const octave = Math.floor(whole / SEMITONES.length)
  const semitones = (SEMITONES[whole - octave * SEMITONES.length] ?? 0) + 2 * (step - whole)
  return ROOT_HZ * 2 ** (octave + semitones / 12)
}

/** The step of a note such as `F4` or `Bb2`. */
export function stepOf(name: string): number {
  return (STEPS[name.slice(0, -1)] ?? NaN) + SEMITONES.length * (Number(name.at(-1)) - 4)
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

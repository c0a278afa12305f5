import { type Key, pitchAt } from './key.ts'
import type { TimbreName } from './timbres.ts'

interface Sound {
  readonly timbre: TimbreName
  readonly level: number
  /** In milliseconds. */
  readonly delay: number
}

/** Of an effect. It has no pitch until it is played in a key. */
export interface Note extends Sound {
  /** On the key's five notes: 0 is its tonic, and 5 the octave above. */
  readonly step: number
  readonly bright?: boolean
}

/** What the mixer plays. */
export interface Tone extends Sound {
  readonly pitch: number
}

export function inKey(notes: readonly Note[], key: Key): Tone[] {
  return notes.map(({ step, bright: isBright, ...sound }) => ({
    ...sound,
    pitch: pitchAt(key, step, isBright),
  }))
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

/** Counted from the key's major chord, so that a fanfare is glad, and a sigh sad, in any mode. */
export function bright(...notes: readonly Note[]): Note[] {
  return notes.map((each) => ({ ...each, bright: true }))
}

export function delayed<T extends Sound>(sounds: readonly T[], delay: number): T[] {
  return sounds.map((each) => ({ ...each, delay: each.delay + delay }))
}

import { type Key, nameOf, pitchOf } from './key.ts'
import type { TimbreName } from './timbres.ts'

/** A bar has so many beats, each split into so many eighths. The strong ones count from 0. */
export const METRES = {
  '4/4': { beats: 4, split: 2, strong: [0, 2] },
  '3/4': { beats: 3, split: 2, strong: [0] },
  '5/4': { beats: 5, split: 2, strong: [0, 3] },
  '6/8': { beats: 2, split: 3, strong: [0, 1] },
  '9/8': { beats: 3, split: 3, strong: [0] },
  '12/8': { beats: 4, split: 3, strong: [0, 2] },
} as const

export type Metre = keyof typeof METRES

/** One voice, which repeats by itself. Each word is an eighth: a note such as `F4`, or `.`. */
export type Part = readonly [timbre: TimbreName, level: number, score: string]

export interface Piece {
  readonly key: Key
  /** 4/4 if left out. */
  readonly metre?: Metre
  readonly beatMs: number
  readonly parts: readonly Part[]
  /** Pieces on one theme share their key and harmony, and take over from each other in mid bar. */
  readonly theme?: string
  /** The beats that it takes to swell from silence. */
  readonly fadeIn?: number
}

export function rest(bars: number, metre: Metre = '4/4'): string {
  const { beats, split } = METRES[metre]
  return `${' .'.repeat(beats * split)} |`.repeat(bars)
}

const LOWEST_ROOT = pitchOf('F2')
const LOWEST_VOICE = pitchOf('A3')

/** The same note, in the octave that starts at `floor`. */
const above = (floor: number, pitch: number): number => floor + ((pitch - floor + 120) % 12)

/**
 * A pattern of one or more bars, played over chords such as `C Am F#m`, one to a bar. `R`, `F` and
 * `O` are the root, fifth and octave in the bass; 1 to 9 climb the chord from about middle C.
 */
export function figure(chords: string, pattern: string): string {
  const bars = pattern.split('|')
  return chords
    .split(' ')
    .map((chord, bar) => {
      const root = above(LOWEST_ROOT, pitchOf(`${chord.replace('m', '')}3`))
      const triad = [0, chord.endsWith('m') ? 3 : 4, 7]
        .map((interval) => above(LOWEST_VOICE, root + interval))
        .toSorted((a, b) => a - b)
      const ladder = [0, 12, 24].flatMap((octave) => triad.map((pitch) => pitch + octave))
      const pitches = [root, root + 7, root + 12, ...ladder]
      const spell = (sign: string): string => nameOf(pitches['RFO123456789'.indexOf(sign)] ?? root)
      return `${bars[bar % bars.length]?.replace(/\w/g, spell)} |`
    })
    .join(' ')
}

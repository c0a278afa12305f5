/** Semitones from the tonic: every note of a mode, in which its pieces are written. */
export const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
} as const

/** The tonic is a note such as `F4`, on which the first match of a chain rings. */
export type Key = readonly [tonic: string, mode: keyof typeof SCALES]

/** Until a piece has been played. */
export const HOME_KEY: Key = ['F4', 'major']

// Effects keep to five notes of the seven, of which no two are a semitone apart.
const MAJOR_FIVE = [0, 2, 4, 7, 9]
const MINOR_FIVE = [0, 3, 5, 7, 10]
const LETTERS = 'C.D.EF.G.A.B'
const SIGNS: Readonly<Record<string, number>> = { '': 0, '#': 1, b: -1 }

/** A note such as `F#4` or `Bb2` in semitones, where middle C is 60. */
export function pitchOf(name: string): number {
  const [, letter = '', sign = '', octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? []
  return LETTERS.indexOf(letter) + (SIGNS[sign] ?? 0) + 12 * (Number(octave) + 1)
}

export function nameOf(pitch: number): string {
  const place = pitch % 12
  const letter = LETTERS[place] === '.' ? `${LETTERS[place - 1]}#` : LETTERS[place]
  return `${letter}${Math.floor(pitch / 12) - 1}`
}

export const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12)

/** Step 0 is the tonic, and 5 its octave. If `bright`, a minor key counts from its relative major. */
export function pitchAt([tonic, mode]: Key, step: number, bright = false): number {
  const minor = SCALES[mode][2] === 3
  const five = minor ? MINOR_FIVE : MAJOR_FIVE
  const place = minor && bright ? step + 1 : step
  const octave = Math.floor(place / five.length)
  return pitchOf(tonic) + 12 * octave + (five[place - octave * five.length] ?? 0)
}

import { type Piece, rest } from './score.ts'

// Sixteen bars, in two halves:  F Dm Bb C F Bb Gm C  and  Dm Bb F C Dm Gm Bb-C F.
const WALK = `
  F2 . G2 . A2 . C3 . | D3 . C3 . A2 . F2 . | Bb2 . C3 . D3 . Bb2 . | C3 . D3 . C3 . G2 . |
  A2 . G2 . F2 . A2 . | Bb2 . D3 . F3 . D3 . | G2 . A2 . Bb2 . D3 . | C3 . G2 . C3 . A2 C3 |
  D3 . A2 . D3 . C3 . | Bb2 . F2 . Bb2 . G2 . | F2 . A2 . C3 . D3 . | C3 . G2 . C3 . A2 . |
  D3 . F3 . D3 . A2 . | G2 . Bb2 . D3 . G2 . | Bb2 . D3 . C3 . G2 . | F2 . C3 . F3 . C3 . |`
const CHORDS = `
  A3 . C4 . . . . . | A3 . F4 . . . . . | D4 . F4 . . . . . | G3 . C4 . . . . . |
  C4 . F4 . . . . . | D4 . F4 . . . . . | D4 . G4 . . . . . | C4 . G3 . . . . . |
  A3 . F4 . . . . . | D4 . F4 . . . . . | C4 . A3 . . . . . | G3 . C4 . . . . . |
  A3 . F4 . . . . . | G3 . D4 . . . . . | F4 . . . G3 . . . | A3 . C4 . . . . . |`

// Any call fits the first half, and any answer the second, so they can be paired in many ways.
const CALL = `
  A4 . . . C5 . . D5 | F5 . . . D5 . . . | D5 . . C5 D5 . F5 . | C5 . . . . . . . |
  C5 . . . F5 . . G5 | F5 . . . D5 . C5 . | D5 . . . G4 . A4 . | G4 . . . . . . . |`
const ANSWER = `
  A4 . . . D5 . . F5 | F5 . . G5 F5 . D5 . | A5 . . . F5 . . . | G5 . . . . . . . |
  F5 . . G5 A5 . F5 . | D5 . . . G5 . F5 . | D5 . . . C5 . G4 . | F4 . . . . . . . |`
const HIGH_CALL = `
  . . C5 F5 A5 . . . | . . A5 G5 F5 . . . | . . D5 F5 D5 . C5 . | G5 . . . . . . . |
  . . F5 A5 C6 . . . | . . C6 A5 F5 . . . | G5 . . F5 D5 . . . | C5 . . . . . . . |`
const LOW_ANSWER = `
  F4 . . G4 A4 . . . | . . F4 . D4 . . . | C4 . F4 G4 A4 . C5 . | G4 . . . . . . . |
  . . A4 C5 D5 . . . | . . D5 C5 G4 . . . | F4 . . . G4 . . . | A4 . . . . . . . |`
const SLOW_CALL = `
  F5 . . . . . . . | A5 . . . . . . . | F5 . . . . . . . | . . . . G5 . . . |
  A5 . . . . . . . | . . . . F5 . . . | G5 . . . . . . . | . . . . C5 . . . |`
const SLOW_ANSWER = `
  D5 . . . . . . . | . . . . D5 . . . | C5 . . . . . . . | . . . . C5 . . . |
  D5 . . . . . . . | G4 . . . . . . . | . . . . G4 . . . | C5 . . . . . . . |`

const THEME = { theme: 'stately', key: ['F4', 'major'], beatMs: 750 } as const

export const CLASSIC_PIECES = {
  /** A piano over a walking bass. It has five verses and the flute seven, so they meet anew for 28 minutes. */
  stately: {
    ...THEME,
    parts: [
      ['upright', 0.055, WALK],
      ['pad', 0.035, CHORDS],
      [
        'felt',
        0.045,
        `${CALL} ${ANSWER} ${rest(8)} ${LOW_ANSWER} ${HIGH_CALL} ${ANSWER} ${rest(16)}
         ${HIGH_CALL} ${LOW_ANSWER}`,
      ],
      [
        'flute',
        0.028,
        `${rest(16)} ${SLOW_CALL} ${rest(16)} ${SLOW_ANSWER} ${CALL} ${rest(24)}
         ${SLOW_CALL} ${SLOW_ANSWER} ${rest(8)} ${LOW_ANSWER}`,
      ],
    ],
  },
  /** The same, for when few moves are left: the bass stands and throbs, and the tune is left hanging. */
  sparse: {
    ...THEME,
    parts: [
      ['upright', 0.085, WALK.replace(/(\w+)[^|]*/g, '$1 $1 . . . . . . ')],
      [
        'felt',
        0.057,
        `A4 . . . . . . G4 | . . . . . . . . | D5 . . . . . . C5 | . . . . . D5 . . |
         C5 . . . . . . G5 | . . . . . . . . | D5 . . . . . A4 . | . . . . . . . . |
         A4 . . . . . . G4 | . . . . . A4 . . | A5 . . . . . . G5 | . . . . . . . . |
         F5 . . . . . . G5 | . . . . . A5 . . | D5 . . . . . . . | . . . G4 . . . . |`,
      ],
    ],
  },
} as const satisfies Record<string, Piece>

import { type Piece, rest } from './score.ts'

// Eight bars:  Am Am C G  Am Em F Em.
const BASS = `
  A2 . . . A3 . . . | A2 . . . C3 . . . | C3 . . . G3 . . . | G2 . . . D3 . . . |
  A2 . . . A2 . . . | E3 . . . B2 . . . | F2 . . . A2 . . . | E3 . . . B2 . G2 . |`
const CHORDS = `
  C4 . A3 . . . . . | A3 . E4 . . . . . | E4 . G4 . . . . . | B3 . D4 . . . . . |
  C4 . E4 . . . . . | B3 . G4 . . . . . | C4 . F4 . . . . . | G3 . B3 . . . . . |`

// The two voices take turns of two bars, as the sides do.
const CALL = `
  A4 . . . C5 . . D5 | E5 . . . . . . . | ${rest(2)}
  E5 . . D5 C5 . A4 . | B4 . . . . . . . | ${rest(2)}`
const LOW_CALL = `
  E4 . . G4 A4 . . . | C5 . . B4 A4 . . . | ${rest(2)}
  A4 . . . E5 . . D5 | B4 . . . G4 . . . | ${rest(2)}`
const ANSWER = `
  ${rest(2)} E5 . G5 . E5 . D5 C5 | D5 . . . B4 . . . |
  ${rest(2)} F4 . A4 . C5 . D5 . | B4 . . . E4 . . . |`
const HIGH_ANSWER = `
  ${rest(2)} . . G5 A5 G5 . E5 . | G5 . . . D5 . . . |
  ${rest(2)} . . F5 A5 C6 . B5 A5 | B5 . . . E5 . . . |`

const THEME = { theme: 'parley', key: ['A4', 'minor'], beatMs: 800 } as const

export const DUEL_PIECES = {
  /** A reed asks and a lute answers. One has three verses and the other five, so they outlast a duel. */
  parley: {
    ...THEME,
    parts: [
      ['bassoon', 0.062, BASS],
      ['viol', 0.049, CHORDS],
      ['reed', 0.043, `${CALL} ${LOW_CALL} ${rest(8)}`],
      ['lute', 0.068, `${ANSWER} ${HIGH_ANSWER} ${ANSWER} ${rest(8)} ${HIGH_ANSWER}`],
    ],
  },
  /** The same, for the last turns: a heartbeat, a bass that presses on, and a lute that cannot sit still. */
  endgame: {
    ...THEME,
    parts: [
      ['drum', 0.06, 'A2 A2 . . A2 A2 . . |'],
      ['bassoon', 0.045, BASS.replace(/(\w+)[^|]*/g, '$1 . $1 . $1 . $1 $1 ')],
      ['viol', 0.03, CHORDS],
      [
        'lute',
        0.04,
        `A4 E5 B4 E5 C5 E5 B4 E5 | A4 E5 B4 E5 C5 E5 D5 E5 | C5 G5 D5 G5 E5 G5 D5 G5 |
         B4 G5 C5 G5 D5 G5 B4 G5 | C5 A5 D5 A5 E5 A5 D5 A5 | E5 B5 G5 B5 E5 B5 A5 B5 |
         F5 C6 G5 C6 F5 C6 A5 C6 | B5 G5 E5 G5 B4 E5 C5 B4 |`,
      ],
    ],
  },
} as const satisfies Record<string, Piece>

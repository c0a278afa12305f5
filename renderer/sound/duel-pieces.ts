import { type Piece, rest } from './score.ts'

// In G minor, on the notes that the effects use. Eight bars:  Gm Gm Bb F  Gm Dm Bb Dm.
const BASS = `
  G2 . . . D3 . . . | G2 . . . Bb2 . . . | Bb2 . . . F3 . . . | F2 . . . C3 . . . |
  G2 . . . D3 . . . | D3 . . . A2 . . . | Bb2 . . . D3 . . . | D3 . . . A2 . F2 . |`
const CHORDS = `
  Bb3 . D4 . . . . . | G3 . D4 . . . . . | D4 . F4 . . . . . | A3 . C4 . . . . . |
  Bb3 . D4 . . . . . | A3 . F4 . . . . . | D4 . F4 . . . . . | F3 . A3 . . . . . |`

// The two voices take turns of two bars, as the sides do.
const CALL = `
  G4 . . . Bb4 . . C5 | D5 . . . . . . . | ${rest(2)}
  D5 . . C5 Bb4 . G4 . | A4 . . . . . . . | ${rest(2)}`
const LOW_CALL = `
  D4 . . F4 G4 . . . | Bb4 . . A4 G4 . . . | ${rest(2)}
  G4 . . . D5 . . C5 | A4 . . . F4 . . . | ${rest(2)}`
const ANSWER = `
  ${rest(2)} D5 . F5 . D5 . C5 Bb4 | C5 . . . A4 . . . |
  ${rest(2)} F4 . G4 . Bb4 . C5 . | A4 . . . D4 . . . |`
const HIGH_ANSWER = `
  ${rest(2)} . . F5 G5 F5 . D5 . | F5 . . . C5 . . . |
  ${rest(2)} . . D5 F5 Bb5 . A5 G5 | A5 . . . D5 . . . |`

const THEME = { theme: 'parley', beatMs: 800 }

export const DUEL_PIECES = {
  /** A reed asks and a lute answers. One has three verses and the other five, so they outlast a duel. */
  parley: {
    ...THEME,
    parts: [
      ['upright', 0.05, BASS],
      ['pad', 0.04, CHORDS],
      ['reed', 0.035, `${CALL} ${LOW_CALL} ${rest(8)}`],
      ['lute', 0.055, `${ANSWER} ${HIGH_ANSWER} ${ANSWER} ${rest(8)} ${HIGH_ANSWER}`],
    ],
  },
  /** The same, for the last turns: a heartbeat, a bass that presses on, and a lute that cannot sit still. */
  endgame: {
    ...THEME,
    parts: [
      ['drum', 0.06, 'G2 G2 . . G2 G2 . . |'],
      ['upright', 0.045, BASS.replace(/(\w+)[^|]*/g, '$1 . $1 . $1 . $1 $1 ')],
      ['pad', 0.03, CHORDS],
      [
        'lute',
        0.04,
        `G4 D5 A4 D5 Bb4 D5 A4 D5 | G4 D5 A4 D5 Bb4 D5 C5 D5 | Bb4 F5 C5 F5 D5 F5 C5 F5 |
         A4 F5 Bb4 F5 C5 F5 A4 F5 | Bb4 G5 C5 G5 D5 G5 C5 G5 | D5 A5 F5 A5 D5 A5 G5 A5 |
         D5 Bb5 F5 Bb5 D5 Bb5 G5 Bb5 | A5 F5 D5 F5 A4 D5 Bb4 A4 |`,
      ],
    ],
  },
} as const satisfies Record<string, Piece>

import { CLASSIC_PIECES } from './classic-pieces.ts'
import { DUEL_PIECES } from './duel-pieces.ts'
import { REGION_PIECES } from './region-pieces.ts'
import { RUSH_PIECES } from './rush-pieces.ts'
import { type Piece, rest } from './score.ts'
import { ZEN_PIECES } from './zen-pieces.ts'

// A tune rests every other time round, so that it does not wear.
// The notes of a chord come in one by one, so that no frame has to synthesise them all.
export const PIECES = {
  /** For thinking: slow chords under a music box. */
  calm: {
    key: ['F4', 'major'],
    beatMs: 860,
    parts: [
      [
        'pad',
        0.06,
        `F3 . C4 . A4 . . . | D3 . A3 . F4 . . . | Bb2 . F3 . D4 . . . | C3 . G3 . D4 . . . |
         F3 . C4 . A4 . . . | A2 . G3 . C4 . . . | Bb2 . F3 . D4 . . . | C3 . G3 . F4 . . . |`,
      ],
      [
        'bell',
        0.05,
        `. . A4 C5 F5 . . . | . . D5 . A4 . . . | . . D5 F5 A5 . G5 . | . . . . D5 . . . |
         . . A4 C5 F5 . G5 . | A5 . . . C5 . . . | D5 . F5 . D5 . C5 . | G4 . . . . . . . |
         . . . . . . C5 . | . . . . . . . . | . . . . F5 . . . | . . . . . . G4 . | ${rest(4)}
         C6 . . A5 . . F5 . | A5 . . . . . . . | F5 . . D5 . . C5 . | D5 . . . . . . . |
         A4 . C5 . F5 . A5 . | G5 . . . . . C5 . | D5 . . . F5 . . . | G5 . . . . . . . |
         F5 . . . . . . . | ${rest(7)}`,
      ],
    ],
  },
  /** For a long clock: a harp that keeps moving. */
  flowing: {
    key: ['D4', 'minor'],
    beatMs: 580,
    parts: [
      [
        'harp',
        0.05,
        `D4 A4 D5 A4 F4 A4 D5 A4 | D4 F4 D5 F4 Bb3 F4 D5 F4 | C4 F4 C5 F4 A4 F4 C5 F4 |
         C4 G4 C5 G4 D4 G4 C5 G4 |`,
      ],
      [
        'bass',
        0.08,
        'D3 . . . . . D3 . | Bb2 . . . . . Bb2 . | F2 . . . . . F3 . | C3 . . . . . C3 . |',
      ],
      ['shaker', 0.03, '. . F5 . . . F5 F5 |'],
      [
        'bell',
        0.045,
        `${rest(4)}
         A5 . . . F5 . G5 A5 | . . F5 . D5 . . . | C5 . . . F5 . A5 . | G5 . . . . . . . |
         A5 . . . C6 . A5 G5 | F5 . . . D5 . F5 . | A5 . . G5 F5 . C5 . | D5 . . . . . . . |
         ${rest(4)}
         D5 . F5 . A5 . . . | D6 . . . C6 . A5 . | . . C6 . A5 . F5 . | G5 . . . . . . . |`,
      ],
    ],
  },
  /** For a short clock: a drum, a running bass and a marimba. */
  driving: {
    key: ['D4', 'minor'],
    beatMs: 470,
    parts: [
      ['drum', 0.09, 'G2 . G2 . G2 . G2 . |'],
      ['shaker', 0.04, '. F5 . F5 . F5 . F5 | . F5 . F5 . F5 F5 F5 |'],
      [
        'bass',
        0.065,
        `D3 . . D3 . D3 A2 C3 | Bb2 . . Bb2 . Bb2 F2 G2 | F2 . . F3 . F2 G2 A2 | C3 . . C3 . C3 G2 C3 |`,
      ],
      [
        'marimba',
        0.07,
        `D4 . F4 A4 . F4 A4 . | D4 . F4 Bb4 . F4 D4 . | C4 . F4 A4 . F4 A4 . | C4 . G4 C5 . G4 D4 . |
         D5 . D5 C5 . A4 . C5 | D5 . F5 D5 . . . . | C5 . C5 A4 . F4 . A4 | G4 . A4 G4 . . . . |
         D5 . D5 C5 . A4 . C5 | D5 . F5 G5 . F5 D5 . | F5 . C5 A4 . C5 F5 . | G5 . . D5 . C5 A4 . |`,
      ],
    ],
  },
  /** For the last seconds: a heartbeat, and a figure that climbs. */
  tense: {
    key: ['D4', 'minor'],
    beatMs: 375,
    parts: [
      ['drum', 0.09, 'F2 F2 . . F2 F2 . . |'],
      ['shaker', 0.035, 'F5'],
      [
        'bass',
        0.055,
        'D3 . D3 . D3 . D3 . | D3 . D3 . D3 . D3 . | Bb2 . Bb2 . Bb2 . Bb2 . | C3 . C3 . C3 . C3 . |',
      ],
      [
        'marimba',
        0.065,
        `D4 A4 F4 A4 D4 A4 F4 A4 | F4 D5 A4 D5 F4 D5 A4 D5 | F4 D5 Bb4 D5 F4 D5 Bb4 D5 |
         G4 D5 C5 D5 G4 D5 C5 D5 | A4 F5 D5 F5 A4 F5 D5 F5 | D5 A5 F5 A5 D5 A5 F5 A5 |
         D5 Bb5 F5 Bb5 D5 Bb5 F5 Bb5 | G5 C6 G5 C6 G5 D6 C6 D6 |`,
      ],
    ],
  },
  ...CLASSIC_PIECES,
  ...ZEN_PIECES,
  ...DUEL_PIECES,
  ...REGION_PIECES,
  ...RUSH_PIECES,
} as const satisfies Record<string, Piece>

export type PieceName = keyof typeof PIECES

import { type Piece, rest } from './score.ts'

/** A piece comes in under the last notes of the one before. */
const fadeIn = 6

// The voices of a piece differ in length, so that they seldom all meet in the same way.
// One that drifts against the chords keeps off the strong beats, or to notes that suit them all.
export const ZEN_PIECES = {
  /** A harp that rolls in and draws back, over the surf. */
  shore: {
    beatMs: 1000,
    fadeIn,
    parts: [
      ['surf', 0.06, `. . F4 . . . . . | ${rest(2)}`],
      [
        'pad',
        0.069,
        'F3 . C4 . . . . . | A3 . . . . . . . | Bb2 . F3 . . . . . | D4 . . . . . . . |',
      ],
      [
        'harp',
        0.056,
        `F3 C4 F4 G4 A4 . . . | . . G4 . C4 . . . | Bb3 D4 F4 C5 D5 . . . | . . C5 . F4 . . . |
         F3 C4 F4 A4 C5 . . . | . . A4 G4 F4 . . . | Bb3 F4 G4 . D4 . . . | ${rest(1)}`,
      ],
      [
        'felt',
        0.05,
        `${rest(4)}
         . . . . . . C5 . | A5 . . . . . G5 . | F5 . . . . . . . | . . . . D5 . . . |
         C5 . . . . . . . | ${rest(3)}
         . . . . F5 . G5 . | A5 . . . C6 . . . | D6 . . . . . C6 . | F5 . . . . . G5 . |
         A5 . . . . . . . | ${rest(3)}`,
      ],
      ['bell', 0.027, `${rest(2)} . . . . . . . C6 | ${rest(3)} . . . G5 . . . D6 | ${rest(4)}`],
    ],
  },
  /** A zither in a minor mood, and water dripping into the pond. */
  garden: {
    beatMs: 920,
    fadeIn,
    parts: [
      ['pad', 0.075, 'D3 . A3 . . . . . | . . F4 . . . . . | A2 . D4 . . . . . |'],
      [
        'zither',
        0.069,
        `. . . . D4 . F4 G4 | A4 . . . . . C5 . | A4 . . G4 F4 . G4 . | D4 . . . . . . . |
         . . . . A4 . C5 . | D5 . . F5 D5 . C5 . | A4 . . . . . . . | ${rest(1)}
         F5 . . D5 . . C5 . | D5 . . A4 . . G4 . | F4 . G4 . A4 . C4 . | D4 . . . . . . . |
         ${rest(2)} . . A3 D4 A4 . . . | . . A3 D4 A4 . G4 . | F4 . . . . . . . | ${rest(2)}`,
      ],
      [
        'marimba',
        0.037,
        `${rest(1)} . . . D6 . . . . | . . . . . A5 . C6 | ${rest(2)} . G5 . . . . . . | ${rest(1)}`,
      ],
      [
        'flute',
        0.037,
        `${rest(7)} A5 . . . . . G5 . | . . . . F5 . . . | D5 . . . . . . . | ${rest(1)}`,
      ],
    ],
  },
  /** A flute that calls across open fifths, and a temple bowl. */
  peaks: {
    beatMs: 1200,
    fadeIn,
    parts: [
      [
        'pad',
        0.075,
        'C3 . G3 . . . D4 . | . . C4 . . . . . | G2 . D3 . . . C4 . | . . F3 . . . G3 . |',
      ],
      ['bowl', 0.05, `. . . . C4 . . . | ${rest(2)} G4 . . . . . . . | ${rest(1)}`],
      [
        'flute',
        0.05,
        `${rest(1)} G4 . C5 . . . D5 . | G5 . . . . . . . | . . F5 . . . D5 . | C5 . . . . . . . |
         ${rest(2)} . . D5 . G5 . A5 . | C6 . . . . . A5 . | G5 . . . . . . . | ${rest(1)}
         . . D5 . C5 . A4 . | G4 . . . . . . . | ${rest(4)}`,
      ],
      ['harp', 0.037, `${rest(3)} . . . . . G5 D5 C5 | ${rest(2)} . C5 D5 G5 . . . . |`],
    ],
  },
  /** Wide chords that melt into each other, and a few notes like stars. */
  aurora: {
    beatMs: 1350,
    fadeIn,
    parts: [
      [
        'pad',
        0.062,
        `Bb2 . F3 . D4 . C4 . | D3 . A3 . F4 . C4 . | F3 . C4 . A3 . G4 . |
         Bb2 . F3 . D4 . G4 . | D3 . A3 . D4 . F4 . |`,
      ],
      [
        'pad',
        0.035,
        `. . . C5 . . . . | . . . . . F5 . . | . G5 . . . . . . | . . . A5 . . . D5 | ${rest(1)}
         . . . . . C6 . . | . . . A4 . . . . |`,
      ],
      [
        'bell',
        0.044,
        `${rest(1)} . D6 C6 G5 F5 . . . | ${rest(1)} . . . . . C5 G5 A5 | ${rest(2)}
         F6 C6 . G5 . . D5 . | . . C5 . . . . . | ${rest(1)} . . . A5 . . C6 . | ${rest(3)}`,
      ],
      ['bowl', 0.031, `${rest(2)} F4 . . . . . . . |`],
    ],
  },
} as const satisfies Record<string, Piece>

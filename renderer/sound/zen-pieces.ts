import { type Piece, rest } from './score.ts'

/** A piece comes in under the last notes of the one before. */
const fadeIn = 6

// The voices of a piece differ in length, so that they seldom all meet in the same way.
// One that drifts against the chords keeps off the strong beats, or to notes that suit them all.
export const ZEN_PIECES = {
  /** A harp that rolls in and draws back, over the surf and a handpan. */
  shore: {
    key: ['Eb4', 'major'],
    beatMs: 1000,
    fadeIn,
    parts: [
      ['surf', 0.063, `. . Eb4 . . . . . | ${rest(2)}`],
      [
        'pad',
        0.072,
        'Eb3 . Bb3 . . . . . | G3 . . . . . . . | Ab2 . Eb3 . . . . . | C4 . . . . . . . |',
      ],
      [
        'harp',
        0.059,
        `Eb3 Bb3 Eb4 F4 G4 . . . | . . F4 . Bb3 . . . | Ab3 C4 Eb4 Bb4 C5 . . . | . . Bb4 . Eb4 . . . |
         Eb3 Bb3 Eb4 G4 Bb4 . . . | . . G4 F4 Eb4 . . . | Ab3 Eb4 F4 . C4 . . . | ${rest(1)}`,
      ],
      [
        'handpan',
        0.052,
        `${rest(4)}
         . . . . . . Bb4 . | G5 . . . . . F5 . | Eb5 . . . . . . . | . . . . C5 . . . |
         Bb4 . . . . . . . | ${rest(3)}
         . . . . Eb5 . F5 . | G5 . . . Bb5 . . . | C6 . . . . . Bb5 . | Eb5 . . . . . F5 . |
         G5 . . . . . . . | ${rest(3)}`,
      ],
      ['bell', 0.028, `${rest(2)} . . . . . . . Bb5 | ${rest(3)} . . . F5 . . . C6 | ${rest(4)}`],
    ],
  },
  /** A zither in a minor mood, and water dripping into the pond. */
  garden: {
    key: ['C#4', 'minor'],
    beatMs: 920,
    fadeIn,
    parts: [
      ['pad', 0.075, 'C#3 . G#3 . . . . . | . . E4 . . . . . | G#2 . C#4 . . . . . |'],
      [
        'zither',
        0.069,
        `. . . . C#4 . E4 F#4 | G#4 . . . . . B4 . | G#4 . . F#4 E4 . F#4 . | C#4 . . . . . . . |
         . . . . G#4 . B4 . | C#5 . . E5 C#5 . B4 . | G#4 . . . . . . . | ${rest(1)}
         E5 . . C#5 . . B4 . | C#5 . . G#4 . . F#4 . | E4 . F#4 . G#4 . B3 . | C#4 . . . . . . . |
         ${rest(2)} . . G#3 C#4 G#4 . . . | . . G#3 C#4 G#4 . F#4 . | E4 . . . . . . . | ${rest(2)}`,
      ],
      [
        'marimba',
        0.037,
        `${rest(1)} . . . C#6 . . . . | . . . . . G#5 . B5 | ${rest(2)} . F#5 . . . . . . | ${rest(1)}`,
      ],
      [
        'flute',
        0.037,
        `${rest(7)} G#5 . . . . . F#5 . | . . . . E5 . . . | C#5 . . . . . . . | ${rest(1)}`,
      ],
    ],
  },
  /** A flute that calls across open fifths, and a temple bowl. */
  peaks: {
    key: ['A4', 'major'],
    beatMs: 1200,
    fadeIn,
    parts: [
      [
        'pad',
        0.08,
        'A2 . E3 . . . B3 . | . . A3 . . . . . | E2 . B2 . . . A3 . | . . D3 . . . E3 . |',
      ],
      ['bowl', 0.054, `. . . . A3 . . . | ${rest(2)} E4 . . . . . . . | ${rest(1)}`],
      [
        'flute',
        0.054,
        `${rest(1)} E4 . A4 . . . B4 . | E5 . . . . . . . | . . D5 . . . B4 . | A4 . . . . . . . |
         ${rest(2)} . . B4 . E5 . F#5 . | A5 . . . . . F#5 . | E5 . . . . . . . | ${rest(1)}
         . . B4 . A4 . F#4 . | E4 . . . . . . . | ${rest(4)}`,
      ],
      ['harp', 0.04, `${rest(3)} . . . . . E5 B4 A4 | ${rest(2)} . A4 B4 E5 . . . . |`],
    ],
  },
  /** A choir whose chords melt into each other, and a few notes like stars. */
  aurora: {
    key: ['Ab4', 'major'],
    beatMs: 1350,
    fadeIn,
    parts: [
      [
        'choir',
        0.071,
        `Db3 . Ab3 . F4 . Eb4 . | F3 . C4 . Ab4 . Eb4 . | Ab3 . Eb4 . C4 . Bb4 . |
         Db3 . Ab3 . F4 . Bb4 . | F3 . C4 . F4 . Ab4 . |`,
      ],
      [
        'choir',
        0.04,
        `. . . Eb5 . . . . | . . . . . Ab5 . . | . Bb5 . . . . . . | . . . C6 . . . F5 | ${rest(1)}
         . . . . . Eb6 . . | . . . C5 . . . . |`,
      ],
      [
        'bell',
        0.051,
        `${rest(1)} . F6 Eb6 Bb5 Ab5 . . . | ${rest(1)} . . . . . Eb5 Bb5 C6 | ${rest(2)}
         Ab6 Eb6 . Bb5 . . F5 . | . . Eb5 . . . . . | ${rest(1)} . . . C6 . . Eb6 . | ${rest(3)}`,
      ],
      ['bowl', 0.036, `${rest(2)} Ab4 . . . . . . . |`],
    ],
  },
} as const satisfies Record<string, Piece>

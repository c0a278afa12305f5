import { type Part, type Piece, figure } from './score.ts'

const CHORDS = 'Bm Bm G A Bm D G Bm G A Bm Bm Em G A F#m'
const TUNE = `
  B4 . D5 . F#5 . E5 D5 | F#5 . . . B4 . . . | G5 . F#5 . D5 . B4 D5 | E5 . . . A4 . C#5 . |
  B4 . D5 . F#5 . A5 B5 | A5 . . F#5 D5 . F#5 . | G5 . B5 . G5 . F#5 D5 | B4 . . . . . . . |
  B5 . . A5 G5 . D5 . | A5 . . G5 E5 . C#5 . | D5 E5 F#5 . B5 . F#5 . | D5 . . . B4 . . . |
  E5 . G5 . B5 . A5 G5 | D5 . G5 . B5 . . . | C#6 . B5 . A5 . E5 . | F#5 . E5 . C#5 . A4 . |`

const THEME = { theme: 'rush', key: ['B3', 'minor'] } as const
const LEAD: Part = ['chip', 0.05, TUNE]
const KICK: Part = ['drum', 0.075, 'B2 . B2 . B2 . B2 . |']
const RUNNING: Part = ['bass', 0.055, figure(CHORDS, 'R . O R . R O R')]
const RIPPLE: Part = ['pluck', 0.05, figure(CHORDS, '1 3 4 3 2 3 4 3')]

/** Each step of the climb is quicker than the last, and has one voice more. */
export const RUSH_PIECES = {
  rush0: {
    ...THEME,
    beatMs: 540,
    parts: [
      ['bass', 0.09, figure(CHORDS, 'R . . R . . R .')],
      ['pluck', 0.085, figure(CHORDS, '1 . 3 . 2 . 3 4')],
      ['shaker', 0.03, '. . B5 . . . B5 . |'],
    ],
  },
  rush1: {
    ...THEME,
    beatMs: 500,
    parts: [
      ['bass', 0.075, figure(CHORDS, 'R . . R . R O .')],
      ['pluck', 0.065, figure(CHORDS, '1 3 4 3 2 3 4 3')],
      ['shaker', 0.035, '. B5'],
      KICK,
    ],
  },
  rush2: { ...THEME, beatMs: 460, parts: [LEAD, RUNNING, RIPPLE, ['shaker', 0.04, '. B5'], KICK] },
  rush3: {
    ...THEME,
    beatMs: 420,
    parts: [
      LEAD,
      RUNNING,
      RIPPLE,
      ['shaker', 0.04, 'B5'],
      KICK,
      ['glass', 0.03, figure(CHORDS, '. 7 . 8 . 9 . 8')],
    ],
  },
  /** For the last ten seconds: the tune drops out, and a clock ticks over a heartbeat. */
  rushLast: {
    ...THEME,
    beatMs: 333,
    parts: [
      ['drum', 0.09, 'B2 B2 . . B2 B2 . . |'],
      ['wood', 0.06, '. B5 . F#5'],
      ['bass', 0.06, figure(CHORDS, 'R . R . R . R .')],
      ['chip', 0.04, figure(CHORDS, '1 2 3 4 2 3 4 5 | 3 4 5 6 4 5 6 7')],
    ],
  },
} as const satisfies Record<string, Piece>

import type { Piece } from './score.ts'
import { arrange } from './song.ts'

/** The Hollows: an ocarina sets out, over a thumb piano and dripping water. */
const [cavern, cavernTense] = arrange('cavern', {
  key: ['C4', 'major'],
  metre: '4/4',
  beatMs: 680,
  chords: { a: 'C Am F G C F G C', b: 'Am Em F C Dm Am F G' },
  tune: {
    head: 'E5 . G5 . E5 . D5 C5 | E5 . . . A4 . . . | A4 . C5 D5 F5 . E5 D5 | D5 . . . G4 . . . |',
    open: 'E5 . G5 . C6 . B5 G5 | A5 . . G5 F5 . . . | D5 . E5 F5 G5 . D5 . | E5 . . . . . . . |',
    close: 'G5 . E5 . C5 . D5 E5 | F5 . A5 . C5 . . . | B4 . D5 . G5 . . B4 | C5 . . . . . . . |',
    b: `A5 . . . E5 . A5 B5 | G5 . . . E5 . . . | F5 . . . C5 . F5 G5 | E5 . . . C5 . . . |
        D5 . F5 . A5 . G5 F5 | E5 . C5 . A4 . . B4 | C5 . F5 . A5 . . . | G5 . . . D5 . . . |`,
  },
  voices: [
    ['ocarina', 0.04],
    ['kalimba', 0.06],
  ],
  bass: ['upright', 0.048, 'R . . . F . . . | R . . R . . F .'],
  backing: [['kalimba', 0.036, '. 1 3 . 2 . 3 . | . 1 3 . 4 3 . 2']],
  descant: ['drip', 0.032, '. . . 7 . . . . | . . . . . 8 . 6'],
  hurry: ['kalimba', 0.032, '1 3 2 3 1 3 2 4'],
})

/** The Ice Fields: a skater's waltz for celesta and rubbed glass. */
const [glacier, glacierTense] = arrange('glacier', {
  key: ['E4', 'lydian'],
  metre: '3/4',
  beatMs: 620,
  chords: { a: 'E E F# E C#m B F# E', b: 'C#m G#m E F# C#m E F# F#' },
  tune: {
    head: 'B5 . . . G#5 A#5 | B5 . E6 . B5 . | A#5 . . . F#5 . | G#5 . . . E5 . |',
    open: 'E5 . G#5 . C#6 . | D#6 . . C#6 B5 . | C#6 . A#5 . F#5 . | B5 . . . . . |',
    close: 'C#6 . . B5 G#5 . | F#5 . B5 . D#5 . | F#5 . . G#5 A#5 . | E5 . . . . . |',
    b: `G#5 . . . E5 . | D#5 . . . B4 . | E5 F#5 G#5 . B5 . | A#5 . . . . . |
        G#5 . C#6 . E6 . | E6 . . D#6 B5 . | C#6 . . B5 A#5 G#5 | F#5 . . . . . |`,
  },
  voices: [
    ['celesta', 0.05],
    ['rim', 0.037],
  ],
  bass: ['upright', 0.05, 'R . . . . .'],
  backing: [
    ['celesta', 0.025, '. . 2 . 2 .'],
    ['celesta', 0.025, '. . 3 . 4 .'],
    ['rim', 0.025, 'O . . . . .'],
  ],
  descant: ['glass', 0.025, '. . . 7 8 9 | . . . . . .'],
  hurry: ['celesta', 0.029, '4 3 2 4 3 2'],
})

/** Cinder Peak: a horn climbs in five, over great drums and an anvil. */
const [volcano, volcanoTense] = arrange('volcano', {
  key: ['G4', 'minor'],
  metre: '5/4',
  beatMs: 480,
  chords: { a: 'Gm Gm Eb F Gm Cm Dm Gm', b: 'Bb F Cm Gm Eb Bb Cm Dm' },
  tune: {
    head: `G4 . . G4 D5 . Bb4 . C5 . | D5 . . . . . G4 . . . |
           Eb5 . . D5 Bb4 . G4 . Bb4 . | C5 . . . . . A4 . F4 . |`,
    open: `G4 . . G4 D5 . G5 . F5 . | Eb5 . . D5 C5 . G4 . C5 . |
           D5 . . C5 A4 . F4 . A4 . | D5 . . . . . . . . . |`,
    close: `G5 . . F5 D5 . Bb4 . D5 . | C5 . . D5 Eb5 . C5 . G4 . |
            A4 . . Bb4 A4 . F4 . D4 . | G4 . . . . . . . . . |`,
    b: `F5 . . . D5 . Bb4 . D5 . | C5 . . . . . F5 . . . | Eb5 . . . C5 . G4 . C5 . |
        Bb4 . . . . . D5 . . . | G5 . . . F5 . Eb5 . G5 . | F5 . . . D5 . Bb4 . . . |
        C5 . D5 . Eb5 . G5 . Eb5 . | D5 . . . . . A4 . . . |`,
  },
  voices: [
    ['horn', 0.05],
    ['bow', 0.05],
  ],
  bass: ['bass', 0.055, 'R . . R . . F . R .'],
  backing: [
    ['taiko', 0.05, 'R . . . . . R . . . | R . . . . . R . R R'],
    ['bow', 0.025, '1 . 2 . 3 . 2 . 1 .'],
  ],
  descant: ['anvil', 0.029, '. . . . 7 . . . . . | . . . . 7 . . . 6 6'],
  hurry: ['bow', 0.025, '1 1 3 1 1 3 2 1 3 1'],
})

/** The Lost Temple: a dulcimer winds round a gong and a hand drum. */
const [ruins, ruinsTense] = arrange('ruins', {
  key: ['F#4', 'phrygian'],
  metre: '9/8',
  beatMs: 840,
  chords: { a: 'F#m G F#m F#m Bm G Em F#m', b: 'D A Bm F#m D Em G F#m' },
  tune: {
    head: `F#4 . G4 A4 . B4 C#5 . . | D5 . C#5 B4 . A4 G4 . . |
           A4 . G4 F#4 . E4 F#4 . A4 | F#4 . . . . . . . . |`,
    open: `B4 . C#5 D5 . E5 F#5 . . | G5 . F#5 D5 . . B4 . D5 |
           E5 . D5 B4 . A4 G4 . B4 | C#5 . . . . . . . . |`,
    close: `F#5 . E5 D5 . C#5 B4 . . | D5 . . B4 . A4 G4 . . |
            E4 . G4 B4 . A4 G4 . . | F#4 . . . . . . . . |`,
    b: `F#5 . . . . . A5 . F#5 | E5 . . . . . C#5 . . | D5 . E5 F#5 . . B4 . D5 |
        C#5 . . . . . A4 . . | A4 . D5 F#5 . G5 A5 . . | G5 . F#5 E5 . . B4 . . |
        D5 . . B4 . D5 G5 . . | F#5 . . C#5 . . A4 . . |`,
  },
  voices: [
    ['dulcimer', 0.06],
    ['shawm', 0.043],
  ],
  bass: ['gong', 0.051, 'R . . . . . . . .'],
  backing: [
    ['tabla', 0.047, 'O . . . . F O . . | O . . . . F O F F'],
    ['dulcimer', 0.03, '. . . 1 . . 2 . .'],
  ],
  descant: ['bell', 0.021, '. . . . . . 7 . . | . . . 6 . . . . .'],
  hurry: ['tabla', 0.043, 'O F F O F F O F O'],
})

/** The Night Vault: a vibraphone on tiptoe, past a muted trumpet. */
const [night, nightTense] = arrange('night', {
  key: ['Bb3', 'dorian'],
  metre: '12/8',
  beatMs: 640,
  chords: { a: 'Bbm Eb Bbm Eb Db Eb Fm Bbm', b: 'Ab Eb Fm Bbm Db Bbm Eb Fm' },
  tune: {
    head: `Bb4 . . . . Db5 F5 . . . . Ab5 | G5 . . Eb5 . . . . . . . . |
           F5 . Eb5 Db5 . . Bb4 . . Db5 . C5 | Bb4 . . G4 . . . . . . . . |`,
    open: `Ab4 . . Db5 . Eb5 F5 . . Ab5 . . | G5 . F5 Eb5 . . Bb5 . . G5 . . |
           Ab5 . G5 F5 . . C5 . . Eb5 . . | F5 . . . . . . . . . . . |`,
    close: `F5 . . Ab5 . F5 Db5 . . . . F5 | Eb5 . . G5 . Eb5 Bb4 . . . . . |
            C5 . . Eb5 . C5 Ab4 . . F4 . Ab4 | Bb4 . . . . . . . . . . . |`,
    b: `C5 . . Eb5 . . Ab5 . . . . . | G5 . . . . F5 Eb5 . . . . . |
        Ab4 . . C5 . . F5 . . . . Eb5 | Db5 . . . . C5 Bb4 . . . . . |
        Db5 . . F5 . . Ab5 . . Bb5 . . | Bb5 . . . . Ab5 F5 . . Db5 . . |
        G5 . . Bb5 . G5 Eb5 . . . . Db5 | C5 . . . . . . . . . . . |`,
  },
  voices: [
    ['vibes', 0.045],
    ['muted', 0.045],
  ],
  bass: ['upright', 0.041, 'R . . O . . F . . R . . | R . . F . . O . . F . R'],
  backing: [
    ['brush', 0.019, '. . . 7 . 7 . . . 7 . .'],
    ['pluck', 0.034, '. . . 2 . . . . . 3 . .'],
    ['pluck', 0.034, '. . . 1 . . . . . 1 . .'],
  ],
  descant: ['vibes', 0.019, '. . 3 . . . . . 4 . . . | . . . . . . . . 5 4 . 3'],
  hurry: ['pluck', 0.037, '1 2 3 1 2 3 1 2 3 4 3 2'],
})

/** The Old Grove: a slow jig for whistle, fiddle and guitar, with a bird above. */
const [grove, groveTense] = arrange('grove', {
  key: ['D4', 'mixolydian'],
  metre: '6/8',
  beatMs: 810,
  chords: { a: 'D D C D G D C D', b: 'G C G D Em C Am C' },
  tune: {
    head: 'A4 . D5 D5 E5 F#5 | A5 . F#5 D5 . . | E5 . C5 G5 . E5 | F#5 E5 D5 A4 . . |',
    open: 'B4 . D5 G5 . B5 | A5 G5 F#5 D5 . F#5 | G5 F#5 E5 C5 . E5 | A5 . . . . . |',
    close: 'G5 A5 B5 G5 . D5 | F#5 G5 A5 F#5 . D5 | E5 . G5 C5 . E5 | D5 . . . . . |',
    b: `B5 . . G5 . B5 | C6 . . G5 . . | B5 A5 G5 D5 . G5 | A5 . . F#5 . . |
        G5 . E5 B4 . E5 | G5 . E5 C5 . E5 | A5 . E5 C5 D5 E5 | G5 . . E5 . . |`,
  },
  voices: [
    ['whistle', 0.041],
    ['bow', 0.045],
  ],
  bass: ['guitar', 0.061, 'R . . F . .'],
  backing: [['guitar', 0.037, '. 1 2 . 3 2 | . 1 3 . 2 .']],
  descant: ['bird', 0.02, '. . . . . . | . . . . 9 9 | . . . . . . | . 8 9 . . .'],
  hurry: ['guitar', 0.033, '1 3 2 4 3 2'],
})

/** Each is named after its scenery. */
export const REGION_TUNES = ['cavern', 'glacier', 'volcano', 'ruins', 'night', 'grove'] as const

export const REGION_PIECES = {
  cavern,
  cavernTense,
  glacier,
  glacierTense,
  volcano,
  volcanoTense,
  ruins,
  ruinsTense,
  night,
  nightTense,
  grove,
  groveTense,
} as const satisfies Record<string, Piece>

/** One decaying sine: its frequency as a multiple of the note's, its level, and its decay in seconds. */
export type Overtone = readonly [ratio: number, level: number, decay: number]

/** Filtered noise whose centre slides between two multiples of the note's frequency. */
export interface Breath {
  readonly from: number
  readonly to: number
  readonly level: number
  readonly decay: number
}

export interface Timbre {
  /** Seconds to full level. Anything under 2 ms is heard as a click. */
  readonly attack: number
  readonly overtones: readonly Overtone[]
  /** The pitch starts at this multiple of the note's and slides home. */
  readonly bend?: number
  readonly breath?: Breath
}

// Glass is a pair of tones that beat slowly against each other, under overtones that die young.
export const TIMBRES = {
  glass: {
    attack: 0.004,
    overtones: [
      [1, 0.6, 0.16],
      [1.005, 0.2, 0.2],
      [2, 0.26, 0.11],
      [4.02, 0.13, 0.06],
      [6.27, 0.06, 0.025],
    ],
  },
  bell: {
    attack: 0.008,
    overtones: [
      [1, 0.6, 0.38],
      [1.003, 0.25, 0.42],
      [2, 0.2, 0.24],
      [3.01, 0.08, 0.14],
      [5.43, 0.03, 0.05],
    ],
  },
  tap: {
    attack: 0.003,
    overtones: [
      [1, 0.8, 0.035],
      [2.76, 0.2, 0.018],
      [5.4, 0.06, 0.008],
    ],
  },
  wood: {
    attack: 0.003,
    bend: 1.25,
    overtones: [
      [1, 0.8, 0.035],
      [2.3, 0.35, 0.02],
      [3.9, 0.12, 0.01],
    ],
  },
  slide: {
    attack: 0.04,
    bend: 0.75,
    overtones: [[1, 0.4, 0.045]],
    breath: { from: 1.5, to: 4, level: 0.8, decay: 0.05 },
  },
  beam: {
    attack: 0.015,
    bend: 0.5,
    overtones: [
      [1, 0.45, 0.09],
      [1.5, 0.25, 0.07],
    ],
    breath: { from: 1, to: 4, level: 0.8, decay: 0.1 },
  },
  boom: {
    attack: 0.006,
    bend: 2,
    overtones: [
      [1, 0.7, 0.13],
      [2, 0.3, 0.09],
      [3.1, 0.15, 0.05],
    ],
    breath: { from: 9, to: 2, level: 1, decay: 0.12 },
  },
  shimmer: {
    attack: 0.05,
    overtones: [
      [2, 0.12, 0.3],
      [3.01, 0.1, 0.26],
      [4.03, 0.08, 0.2],
    ],
    breath: { from: 3, to: 9, level: 0.55, decay: 0.3 },
  },
  harp: {
    attack: 0.005,
    overtones: [
      [1, 0.75, 0.26],
      [2, 0.25, 0.15],
      [3, 0.1, 0.08],
      [4, 0.04, 0.04],
    ],
  },
  marimba: {
    attack: 0.003,
    overtones: [
      [1, 0.85, 0.11],
      [4, 0.18, 0.03],
    ],
  },
  bass: {
    attack: 0.008,
    overtones: [
      [1, 0.75, 0.17],
      [2, 0.4, 0.12],
      [3, 0.18, 0.07],
    ],
  },
  drum: { attack: 0.003, bend: 2.2, overtones: [[0.75, 1, 0.055]] },
  shaker: { attack: 0.008, overtones: [], breath: { from: 5, to: 5, level: 1.4, decay: 0.018 } },
  pad: {
    attack: 1.2,
    overtones: [
      [1, 0.8, 1.2],
      [1.004, 0.5, 1.2],
      [2.003, 0.25, 1],
    ],
  },
  /** A double bass, plucked. */
  upright: {
    attack: 0.014,
    overtones: [
      [1, 0.7, 0.36],
      [2, 0.45, 0.27],
      [3, 0.2, 0.16],
      [4, 0.08, 0.09],
    ],
  },
  /** A piano with felt on its strings. */
  felt: {
    attack: 0.012,
    overtones: [
      [1, 0.55, 0.7],
      [1.002, 0.2, 0.8],
      [2, 0.2, 0.4],
      [3, 0.06, 0.2],
    ],
  },
  flute: {
    attack: 0.3,
    overtones: [
      [1, 1, 0.8],
      [2, 0.16, 0.6],
      [3, 0.07, 0.45],
    ],
    breath: { from: 2, to: 1, level: 0.15, decay: 0.25 },
  },
  zither: {
    attack: 0.004,
    bend: 0.97,
    overtones: [
      [1, 0.6, 0.5],
      [2, 0.28, 0.3],
      [3, 0.18, 0.16],
      [5, 0.07, 0.06],
    ],
  },
  bowl: {
    attack: 0.03,
    overtones: [
      [1, 0.5, 1.3],
      [1.006, 0.3, 1.3],
      [3, 0.12, 0.8],
      [6.03, 0.03, 0.35],
    ],
  },
  /** Like a clarinet, it has only the odd overtones. */
  reed: {
    attack: 0.09,
    overtones: [
      [1, 0.85, 0.6],
      [3, 0.28, 0.45],
      [5, 0.09, 0.3],
    ],
  },
  /** Its strings come in pairs, not quite in tune. */
  lute: {
    attack: 0.004,
    overtones: [
      [1, 0.5, 0.3],
      [1.004, 0.25, 0.26],
      [2, 0.34, 0.16],
      [3.01, 0.16, 0.07],
    ],
  },
  surf: { attack: 2.4, overtones: [], breath: { from: 0.5, to: 3, level: 4, decay: 1.5 } },
  ocarina: {
    attack: 0.05,
    overtones: [
      [1, 1, 0.3],
      [2, 0.05, 0.2],
      [3, 0.04, 0.15],
    ],
    bend: 0.98,
    breath: { from: 2, to: 1, level: 0.12, decay: 0.1 },
  },
  /** A thumb piano. */
  kalimba: {
    attack: 0.003,
    overtones: [
      [1, 0.85, 0.26],
      [2, 0.08, 0.1],
      [5.9, 0.14, 0.025],
    ],
  },
  drip: { attack: 0.004, overtones: [[1, 0.9, 0.07]], bend: 0.6 },
  celesta: {
    attack: 0.004,
    overtones: [
      [1, 0.75, 0.34],
      [2, 0.1, 0.2],
      [4, 0.16, 0.09],
    ],
  },
  /** The rim of a glass, rubbed. */
  rim: {
    attack: 0.2,
    overtones: [
      [1, 0.8, 0.55],
      [1.006, 0.35, 0.55],
      [2, 0.06, 0.4],
    ],
  },
  horn: {
    attack: 0.05,
    overtones: [
      [1, 0.65, 0.3],
      [2, 0.42, 0.26],
      [3, 0.24, 0.2],
      [4, 0.11, 0.15],
      [5, 0.04, 0.1],
    ],
    bend: 0.97,
  },
  /** A bowed string. */
  bow: {
    attack: 0.07,
    overtones: [
      [1, 0.6, 0.26],
      [1.005, 0.22, 0.26],
      [2, 0.36, 0.24],
      [3, 0.22, 0.2],
      [4, 0.14, 0.17],
      [6, 0.06, 0.12],
    ],
  },
  taiko: {
    attack: 0.004,
    overtones: [
      [1, 0.9, 0.14],
      [1.6, 0.25, 0.05],
    ],
    bend: 1.6,
    breath: { from: 6, to: 2, level: 0.5, decay: 0.03 },
  },
  anvil: {
    attack: 0.002,
    overtones: [
      [1, 0.6, 0.14],
      [2.76, 0.35, 0.08],
      [5.4, 0.15, 0.04],
    ],
  },
  dulcimer: {
    attack: 0.003,
    overtones: [
      [1, 0.45, 0.36],
      [1.005, 0.25, 0.32],
      [2, 0.3, 0.24],
      [3, 0.2, 0.14],
      [4.01, 0.14, 0.09],
      [6, 0.06, 0.05],
    ],
  },
  /** A double reed, which slides up to its note. */
  shawm: {
    attack: 0.06,
    overtones: [
      [1, 0.6, 0.36],
      [2, 0.3, 0.32],
      [3, 0.42, 0.3],
      [4, 0.14, 0.2],
    ],
    bend: 0.94,
  },
  gong: {
    attack: 0.03,
    overtones: [
      [1, 0.6, 0.9],
      [1.01, 0.2, 0.9],
      [2, 0.4, 0.7],
      [3.02, 0.18, 0.45],
      [4.2, 0.06, 0.25],
    ],
  },
  tabla: {
    attack: 0.002,
    overtones: [
      [1, 0.8, 0.08],
      [2, 0.35, 0.05],
      [3, 0.2, 0.03],
    ],
    bend: 0.85,
  },
  /** The second tone beats against the first, as a vibraphone’s fans do. */
  vibes: {
    attack: 0.004,
    overtones: [
      [1, 0.68, 0.45],
      [1.008, 0.2, 0.45],
      [4, 0.14, 0.1],
    ],
  },
  /** A trumpet with a mute in its bell. */
  muted: {
    attack: 0.04,
    overtones: [
      [1, 0.5, 0.26],
      [2, 0.34, 0.24],
      [3, 0.36, 0.22],
      [4, 0.22, 0.18],
      [5, 0.1, 0.14],
    ],
    bend: 0.96,
  },
  brush: { attack: 0.02, overtones: [], breath: { from: 2, to: 4, level: 1.4, decay: 0.05 } },
  pluck: {
    attack: 0.003,
    overtones: [
      [1, 0.75, 0.1],
      [2, 0.35, 0.06],
      [3, 0.18, 0.035],
    ],
  },
  whistle: {
    attack: 0.025,
    overtones: [
      [1, 0.95, 0.24],
      [2, 0.16, 0.2],
      [3, 0.1, 0.14],
    ],
    bend: 1.04,
    breath: { from: 3, to: 2, level: 0.2, decay: 0.06 },
  },
  guitar: {
    attack: 0.004,
    overtones: [
      [1, 0.65, 0.3],
      [2, 0.4, 0.2],
      [3, 0.14, 0.12],
      [4, 0.1, 0.07],
      [5, 0.05, 0.04],
    ],
  },
  bird: { attack: 0.01, overtones: [[2, 0.9, 0.04]], bend: 0.7 },
  /** Nearly a square wave. */
  chip: {
    attack: 0.004,
    overtones: [
      [1, 0.8, 0.17],
      [3, 0.26, 0.14],
      [5, 0.14, 0.1],
      [7, 0.08, 0.07],
    ],
  },
  bassoon: {
    attack: 0.04,
    overtones: [
      [1, 0.55, 0.38],
      [2, 0.5, 0.34],
      [3, 0.32, 0.28],
      [4, 0.12, 0.2],
    ],
  },
  viol: {
    attack: 0.6,
    overtones: [
      [1, 0.6, 0.9],
      [1.005, 0.3, 0.9],
      [2, 0.34, 0.8],
      [3, 0.16, 0.6],
      [4, 0.07, 0.5],
    ],
  },
  handpan: {
    attack: 0.008,
    overtones: [
      [1, 0.68, 0.7],
      [2, 0.3, 0.55],
      [3, 0.14, 0.35],
    ],
    bend: 1.01,
  },
  choir: {
    attack: 1.1,
    overtones: [
      [1, 0.7, 1.2],
      [1.007, 0.45, 1.2],
      [2.005, 0.32, 1.1],
      [3, 0.14, 0.9],
    ],
  },
} as const satisfies Record<string, Timbre>

export type TimbreName = keyof typeof TIMBRES

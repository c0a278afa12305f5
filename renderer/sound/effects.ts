import { OBSTACLES, type Obstacle, type Size, type Special } from 'gemfall-core/internal/board'
import {
  type BlastShape,
  type GameEvent,
  type WaveEvent,
  dropMs,
} from 'gemfall-core/internal/rules'
import { type Magnitude, magnitudeOf } from './magnitude.ts'
import { type Note, arpeggio, bright, delayed, note } from './note.ts'

export const CUES = {
  select: [note('tap', 8, 0.2)],
  swap: [note('slide', 3, 0.34)],
  knock: [note('wood', -4, 0.3), note('wood', -5, 0.22, 85)],
  tick: [note('tap', 10, 0.16), note('wood', 3, 0.14)],
  hint: arpeggio('glass', [8, 10], 0.12, 110),
  click: [note('tap', 5, 0.16)],
  ready: [note('marimba', -2, 0.26), note('bell', -2, 0.1)],
  go: [note('marimba', 5, 0.24), ...arpeggio('glass', [0, 3, 5, 8], 0.13, 30)],
  warning: arpeggio('marimba', [-1, -3], 0.26, 140),
  medal: bright(
    note('shimmer', 5, 0.16),
    ...arpeggio('harp', [3, 3, 5], 0.2, 95),
    ...delayed(arpeggio('bell', [5, 7, 8, 10], 0.11, 20), 300),
  ),
  star: bright(note('bell', 8, 0.16), ...arpeggio('glass', [5, 10], 0.14, 40)),
  fixed: [note('wood', -8, 0.3)],
  turn: arpeggio('lute', [-2, 0], 0.22, 120),
  record: bright(
    ...arpeggio('glass', [3, 5, 7, 8], 0.22, 90),
    ...delayed(arpeggio('bell', [5, 8, 10, 12], 0.14, 25), 400),
  ),
  /** The grandest: a call, its answer, and a chord. */
  best: bright(
    ...arpeggio('horn', [-2, 0, 2], 0.16, 110),
    ...delayed(arpeggio('horn', [3, 2, 3], 0.16, 110), 380),
    ...delayed(
      [note('taiko', -10, 0.2), note('shimmer', 5, 0.14), ...arpeggio('horn', [0, 2, 5], 0.1, 10)],
      780,
    ),
    ...delayed(arpeggio('glass', [5, 7, 8, 10, 12], 0.11, 60), 850),
  ),
  arrive: [note('slide', 0, 0.2), ...arpeggio('harp', [-2, 0, 2, 3, 5], 0.13, 60)],
  leave: [note('slide', -2, 0.2), ...arpeggio('harp', [5, 3, 2, 0, -2], 0.12, 55)],
  stage: bright(...arpeggio('bell', [0, 3, 5, 8, 10], 0.13, 90)),
  levelWon: bright(
    ...arpeggio('celesta', [0, 2, 3, 5, 3], 0.18, 100),
    ...delayed([note('upright', -5, 0.14), ...arpeggio('celesta', [5, 7, 10], 0.13, 20)], 560),
  ),
  /** It falls, and then looks up. */
  levelLost: bright(...arpeggio('kalimba', [4, 2, -1], 0.2, 200), note('kalimba', 0, 0.16, 720)),
  duelWon: bright(
    ...arpeggio('lute', [-2, 0, 2, 3], 0.2, 100),
    ...delayed([note('upright', -5, 0.14), ...arpeggio('horn', [0, 2, 5], 0.11, 15)], 460),
  ),
  /** Two voices meet on one note. */
  drawn: [...arpeggio('lute', [-2, -1, 0], 0.17, 190), ...arpeggio('harp', [3, 1, 0], 0.17, 190)],
  lost: bright(...arpeggio('lute', [2, 0, -1], 0.2, 190), note('upright', -6, 0.14, 380)),
} as const satisfies Record<string, readonly Note[]>

export type Cue = keyof typeof CUES

/** A longer streak rings no higher, which would be shrill. */
const HIGHEST_STREAK = 10

export function solvedNotes(streak: number): Note[] {
  const step = Math.max(1, Math.min(streak, HIGHEST_STREAK)) - 1
  return [
    note('marimba', step, 0.22),
    ...arpeggio('glass', [step, step + 2, step + 5], 0.2 / (1 + step / 14), 70),
    ...(streak % 5 === 0 ? [note('shimmer', 5, 0.14, 140)] : []),
  ]
}

const MADE: Record<Special, readonly Note[]> = {
  line: arpeggio('tap', [8, 10, 12], 0.15, 45),
  bomb: [note('bell', -2, 0.16), ...arpeggio('tap', [5, 8, 10], 0.15, 45)],
  wild: arpeggio('glass', [7, 9, 10, 12, 13], 0.1, 40),
}

/** Ice tinkles, rock thuds, a relic rings out, bars clank and moss rustles. */
const BREAKS: Record<Obstacle, readonly Note[]> = {
  frost: arpeggio('tap', [15, 13, 16], 0.12, 28),
  rock: [note('drum', -8, 0.24), ...arpeggio('wood', [-7, -4, -8], 0.16, 45)],
  relic: [note('shimmer', 7, 0.1), ...arpeggio('harp', [3, 5, 7, 10], 0.18, 70)],
  cage: [note('wood', 6, 0.16), ...arpeggio('bell', [1, 3], 0.12, 60)],
  moss: arpeggio('slide', [8, 6], 0.2, 70),
}

/** Each kind of obstacle is heard once, when the first of it is hit. */
function breakNotes({ cleared, struck = [] }: WaveEvent): Note[] {
  const hits = [...cleared.map(({ tile: { obstacle }, delay }) => ({ obstacle, delay })), ...struck]
  return OBSTACLES.flatMap((kind) => {
    const delays = hits.filter(({ obstacle }) => obstacle === kind).map(({ delay }) => delay)
    return delays.length > 0 ? delayed(BREAKS[kind], Math.min(...delays)) : []
  })
}

const BEAM = [note('beam', 6, 0.26)]
const BLASTS: Record<BlastShape, readonly Note[]> = {
  row: BEAM,
  column: BEAM,
  ring: [note('boom', -10, 0.42)],
  arcs: [note('bell', 0, 0.16), ...arpeggio('tap', [15, 13, 14, 12, 13, 10], 0.13, 35)],
}

/** What is added to a wave for its size: first weight, then a run up the scale, then a chord. */
const SWELLS: Record<Magnitude, readonly Note[]> = {
  0: [],
  1: [note('bass', -5, 0.16), note('shimmer', 3, 0.06)],
  2: [
    note('bass', -5, 0.24),
    note('drum', -10, 0.24),
    note('shimmer', 5, 0.12),
    ...delayed(arpeggio('harp', [0, 2, 3, 5], 0.16, 60), 90),
  ],
  3: [
    note('boom', -11, 0.36),
    note('shimmer', 5, 0.17),
    ...delayed(arpeggio('harp', [0, 2, 3, 5, 7], 0.18, 55), 90),
    ...delayed(arpeggio('bell', [3, 5, 8], 0.14, 15), 380),
  ],
  4: [
    note('boom', -13, 0.42),
    note('shimmer', 5, 0.2),
    ...delayed(arpeggio('harp', [-2, 0, 2, 3, 5, 7, 8], 0.19, 50), 90),
    ...delayed([note('drum', -10, 0.2), ...arpeggio('bell', [-5, 0, 3, 7, 10], 0.15, 15)], 480),
  ],
}

const MADE_AFTER_MS = 110
const MAX_LANDINGS = 3
const HIGHEST_PICK_STEP = 14
/** From two octaves up glass loses its overtones, and needs a lower note under it. */
const THIN_STEP = 10
/** An event further past than this was skipped over, not played. */
const STALE_MS = 200

function waveNotes(wave: WaveEvent, picked: boolean, board: Size, plain: boolean): Note[] {
  const size = wave.cleared.length
  const step = picked
    ? Math.min(Math.round(3 * Math.log2(size - 1)), HIGHEST_PICK_STEP)
    : wave.combo - 1
  // The ear is keener higher up.
  const level = 0.42 / (1 + step / 7)
  return [
    note('glass', step, level),
    ...(step >= THIN_STEP ? [note('glass', step - THIN_STEP, level * 0.7)] : []),
    ...(step < THIN_STEP && size > 4 ? [note('glass', step + 5, level * 0.3, 45)] : []),
    ...breakNotes(wave),
    ...SWELLS[magnitudeOf(wave, board, plain)],
    ...wave.blasts.flatMap(({ shape, delay }) => delayed(BLASTS[shape], delay)),
    ...wave.made.flatMap(({ tile }) =>
      tile.special ? delayed(MADE[tile.special], MADE_AFTER_MS) : [],
    ),
  ]
}

function notesOf(event: GameEvent, picked: boolean, board: Size, plain: boolean): readonly Note[] {
  switch (event.kind) {
    case 'grow':
      return [note('slide', -6, 0.24), ...arpeggio('marimba', [-6, -7], 0.18, 130)]
    case 'burst':
      return MADE.line
    case 'stuck':
      return CUES.warning
    case 'deal':
      return delayed(CUES.arrive, 100)
    case 'swap':
      return CUES.swap
    case 'wave':
      return waveNotes(event, picked, board, plain)
    case 'fall':
      return [...new Set(event.shifts.map(dropMs))]
        .toSorted((a, b) => a - b)
        .slice(0, MAX_LANDINGS)
        .map((delay, place) => note('wood', -place, 0.1, delay))
    case 'close':
      return [note('slide', -2, 0.24), note('wood', -3, 0.18, event.duration)]
    case 'reshuffle':
      return arpeggio('tap', [7, 3, 8, 4, 9, 5, 10, 6, 11], 0.15, event.duration / 10)
    case 'restore':
      return arpeggio('tap', [5, 3], 0.16, 70)
    case 'newColour':
      return arpeggio('bell', [4, 6, 9], 0.15, 120)
    case 'stage':
      return CUES.stage
    case 'bonus':
      return arpeggio('glass', [5, 7, 8, 10, 12, 13, 15], 0.15, 55)
    case 'timeUp':
      return arpeggio('bell', [3, -2], 0.22, 160)
    case 'finale':
      return arpeggio('glass', [0, 2, 3, 5, 7], 0.16, event.duration / 6)
    case 'over':
      return delayed(bright(...arpeggio('bell', [-5, 0, 2, 3, 6], 0.13, 45)), 200)
  }
}

/** Turns a game's events into notes. */
export class Effects {
  /** A chain starts with a swap. A first wave that does not is the pick of a group. */
  #swapped = false

  /** The delays are counted from `now`. */
  notes(events: readonly GameEvent[], now: number, board: Size, plain = false): Note[] {
    return events.flatMap((event) => {
      const lone =
        event.kind === 'wave' && event.combo === 1 && event.blasts.length === 0 && !event.struck
      const picked = lone && !this.#swapped
      if (event.kind !== 'fall' && event.kind !== 'newColour' && event.kind !== 'timeUp')
        this.#swapped = event.kind === 'swap'
      const ahead = event.at - now
      return ahead < -STALE_MS
        ? []
        : delayed(notesOf(event, picked, board, plain), Math.max(0, ahead))
    })
  }
}

import { newDeal } from 'gemfall-core/internal/game'
import type { GameEvent, WaveEvent } from 'gemfall-core/internal/rules'
import { playEagerly } from 'gemfall-core/internal/testing'
import { CUES, Effects, solvedNotes } from '../effects.ts'
import { beatNotes } from '../music.ts'
import { type Note, type Tone, delayed } from '../note.ts'
import { PIECES, type PieceName } from '../pieces.ts'
import { REGION_TUNES } from '../region-pieces.ts'
import { ZEN_PIECES } from '../zen-pieces.ts'

const cell = { col: 0, row: 0 }
const tile = { id: 0, colour: 1, special: null } as const
const board = { cols: 1, rows: 1, tiles: [tile] }
const shifts = [{ tile, from: { col: 0, row: 2 }, to: cell }]
const span = { at: 0, duration: 600 }

export const SWAP: GameEvent = { kind: 'swap', ...span, shifts }

export function wave(size: number, more: Partial<WaveEvent> = {}): WaveEvent {
  const cleared = Array.from({ length: size }, () => ({ tile, cell, delay: 0, into: null }))
  return {
    kind: 'wave',
    ...span,
    combo: 1,
    points: 1,
    cleared,
    made: [],
    blasts: [],
    pairs: [],
    ...more,
  }
}

export const notesFor = (...events: GameEvent[]) =>
  new Effects().notes(events, 0, { cols: 16, rows: 16 })

/** What the wave adds to a plain one. */
const extra = (more: Partial<WaveEvent>) => notesFor(wave(3, more)).slice(1)

const EVENTS: Record<GameEvent['kind'], GameEvent> = {
  swap: SWAP,
  wave: wave(3),
  fall: { kind: 'fall', ...span, shifts },
  close: { kind: 'close', ...span, shifts },
  deal: { kind: 'deal', ...span, board },
  reshuffle: { kind: 'reshuffle', ...span, board },
  restore: { kind: 'restore', ...span, board },
  newColour: { kind: 'newColour', ...span, colour: 5 },
  bonus: { kind: 'bonus', ...span, points: 1000 },
  grow: { kind: 'grow', ...span, tile, cell },
  burst: { kind: 'burst', ...span, tile, cell },
  stuck: { kind: 'stuck', ...span },
  timeUp: { kind: 'timeUp', ...span },
  finale: { kind: 'finale', ...span },
  over: { kind: 'over', ...span },
}

export const EVERY_SOUND: readonly (readonly [string, readonly Note[]])[] = [
  ...Object.entries(CUES),
  ...[1, 10].map((streak) => [`solved ${streak}`, solvedNotes(streak)] as const),
  ...Object.entries(EVENTS).map(([kind, event]) => [kind, notesFor(event)] as const),
  ...(['line', 'bomb', 'wild'] as const).map(
    (special) => [special, extra({ made: [{ tile: { ...tile, special }, cell }] })] as const,
  ),
  ...(['frost', 'rock', 'cage'] as const).map(
    (obstacle) => [obstacle, extra({ struck: [{ obstacle, cell, left: 0, delay: 0 }] })] as const,
  ),
  ...(['relic', 'moss'] as const).map(
    (obstacle) =>
      [
        obstacle,
        extra({ cleared: [{ tile: { ...tile, obstacle }, cell, delay: 0, into: null }] }),
      ] as const,
  ),
  ...(['row', 'column', 'ring', 'arcs'] as const).map(
    (shape) =>
      [
        shape,
        extra({ blasts: [{ shape, origin: cell, colour: 1, cells: [], delay: 0 }] }),
      ] as const,
  ),
]

export const PIECE_NAMES = Object.keys(PIECES) as PieceName[]
export const ZEN = Object.keys(ZEN_PIECES) as PieceName[]
/** Those of the games with no clock. */
export const UNHURRIED: readonly PieceName[] = [
  'stately',
  'sparse',
  'parley',
  'endgame',
  ...ZEN,
  ...REGION_TUNES.flatMap((region) => [region, `${region}Tense` as const]),
]

export function musicNotes(piece: PieceName, beats: number): Tone[] {
  return Array.from({ length: beats }, (_, beat) =>
    delayed(beatNotes(piece, beat), beat * PIECES[piece].beatMs),
  ).flat()
}

/** A frantic game on the largest board with the fewest colours, to the end of its finale. */
export function wildestGame(): Note[] {
  const deal = newDeal('blitz', 1, { cols: 16, rows: 16, colours: 4, seconds: 15 })
  return notesFor(...playEagerly(deal, 200).events)
}

// Cells, swaps, tiles and ground, each as one small whole number.
import { COLOURS, type Colour, type Ground, type Special, type Tile } from '../../board/board.ts'
import type { Cell } from '../../board/cell.ts'
import type { Swap } from '../../rules/move.ts'

export const MAX_SIDE = 16

// A place is a cell's number. Every board has the same ones, with blank places all around it, so
// that a walk along a line stops by itself.
export const UP = 1
export const ACROSS = MAX_SIDE + 1
/** In the order of the rules' `neighbours`. */
export const BESIDE = [-ACROSS, ACROSS, -UP, UP]
/** Columns on either side: a run is looked for two steps out. */
const MARGIN = 2
export const PLACES = (MAX_SIDE + 2 * MARGIN) * ACROSS

export const placeAt = (col: number, row: number): number => (col + MARGIN) * ACROSS + row
export const placeOf = ({ col, row }: Cell): number => placeAt(col, row)
export const colOf = (place: number): number => ((place / ACROSS) | 0) - MARGIN
export const rowOf = (place: number): number => place % ACROSS
export const cellOf = (place: number): Cell => ({ col: colOf(place), row: rowOf(place) })

/** The gem on `from` is the one that is dragged. */
export const swapAt = (from: number, to: number): number => (from << 10) | to
export const fromOf = (swap: number): number => swap >> 10
export const toOf = (swap: number): number => swap & 1023
export const reversed = (swap: number): number => swapAt(toOf(swap), fromOf(swap))
export const encodeSwap = ({ from, to }: Swap): number => swapAt(placeOf(from), placeOf(to))

export function decodeSwap(swap: number): Swap {
  return { kind: 'swap', from: cellOf(fromOf(swap)), to: cellOf(toOf(swap)) }
}

// A blank is 0. A gem has the bit of its colour and a wild all seven, so tiles that could lie in
// one run have a bit in common.
export const ANY_COLOUR = 127
export const LINE = 1 << 7
export const BOMB = 1 << 8
export const WILD = 1 << 9
export const SPECIAL = LINE | BOMB | WILD
export const ROCK = 1 << 10
export const HARD = 1 << 11
export const RELIC = 1 << 12
export const MOSS = 1 << 13
export const OBSTACLE = ROCK | RELIC | MOSS
/** The bits from here up tell which tile of the loaded board it is, from 1. A newer one has 0. */
export const ORIGIN_SHIFT = 14

export const gemOf = (colour: number): number => 1 << (colour - 1)
/** 0 for a blank, a wild or an obstacle. */
export const colourOf = (tile: number): number =>
  tile & WILD ? 0 : 32 - Math.clz32(tile & ANY_COLOUR)
export const originOf = (tile: number): number => tile >> ORIGIN_SHIFT

export function specialOf(tile: number): Special | null {
  return tile & LINE ? 'line' : tile & BOMB ? 'bomb' : tile & WILD ? 'wild' : null
}

export function specialsOf(tiles: readonly number[]): Special[] {
  const specials: Special[] = []
  for (const tile of tiles) {
    const special = specialOf(tile)
    if (special) specials.push(special)
  }
  return specials
}

export function obstacleOf(tile: number): Tile['obstacle'] {
  return tile & ROCK ? 'rock' : tile & RELIC ? 'relic' : tile & MOSS ? 'moss' : undefined
}

const BITS = {
  line: LINE,
  bomb: BOMB,
  wild: WILD | ANY_COLOUR,
  rock: ROCK,
  relic: RELIC,
  moss: MOSS,
}

export function encodeTile({ colour, special, obstacle, hard }: Tile): number {
  const kind = special ?? obstacle
  return (colour ? gemOf(colour) : 0) | (kind ? BITS[kind] : 0) | (hard ? HARD : 0)
}

export function decodeTile(tile: number, id: number): Tile {
  const colour: Colour | null = COLOURS.find((each) => each === colourOf(tile)) ?? null
  const obstacle = obstacleOf(tile)
  return {
    id,
    colour,
    special: specialOf(tile),
    ...(obstacle && { obstacle }),
    ...(tile & HARD ? { hard: true } : {}),
  }
}

/** These two bits count its layers. */
export const FROST = 3
export const CAGE = 4
/** So is every place off the board. */
export const HOLE = 8

export function encodeGround({ frost, cage, hole }: Ground): number {
  return (frost ?? 0) | (cage ? CAGE : 0) | (hole ? HOLE : 0)
}

export function decodeGround(ground: number): Ground {
  return {
    ...(ground & HOLE ? { hole: true } : {}),
    ...(ground & CAGE ? { cage: true } : {}),
    ...(ground & FROST ? { frost: (ground & FROST) === 1 ? 1 : 2 } : {}),
  }
}

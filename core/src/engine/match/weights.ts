import type { Special } from '../../board/board.ts'

// Chosen by the scores of the engine's own games on seeds from 10,001, which no benchmark reports.

/** What a special on the board will bring, in tiles. */
export const SPECIAL_WORTH: Readonly<Record<Special, number>> = { line: 10, bomb: 13, wild: 30 }
/** The share of their worth that two specials gain by standing side by side. */
export const PAIR_SHARE = 0.7
/** Tiles that a new tile clears by chance, times the square of the number of colours. */
export const LUCK = 12
/** A set-up takes two moves. */
export const SET_UP_SHARE = 0.5

/** Each part is -1, 0 or 1, and up is positive, as on the board. */
export interface Direction {
  readonly col: number
  readonly row: number
}

/** The nearest of the four directions, or of the eight, to a drag or a stick. */
export function snapDirection(across: number, up: number, diagonals: boolean): Direction {
  const sector = Math.PI / (diagonals ? 4 : 2)
  const angle = Math.round(Math.atan2(up, across) / sector) * sector
  return { col: Math.round(Math.cos(angle)) || 0, row: Math.round(Math.sin(angle)) || 0 }
}

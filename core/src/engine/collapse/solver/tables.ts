// The network's tables have a row for every nine bits that a tile can see. They are not fitted one by
// one: each is the sum of a few parts, and a part depends on only some of those bits.

export const ROLES = 3
export const UNITS = 16
const TABLE_ROWS = 512
/** For each table of `core/kernel/sight.ts`, the bits of each of its parts. */
const FIELDS = [
  [0b000111110, 0b100001111, 0b011111000],
  [0b000011111, 0b111111000],
  [0b000111111, 0b111001100],
  [0b000001111, 0b111110000],
  [0b000011111, 0b111100000],
]

export const TABLE_WEIGHTS = ROLES * FIELDS.length * TABLE_ROWS * UNITS

/** Calls `visit` with the start of each table row and of each part of it. Returns the parts' size. */
export function eachPart(visit: (row: number, part: number) => void): number {
  let size = 0
  for (let table = 0; table < ROLES * FIELDS.length; table++) {
    for (const field of FIELDS[table % FIELDS.length]!) {
      const parts = new Int32Array(TABLE_ROWS)
      for (let row = 0; row < TABLE_ROWS; row++) {
        if ((row & field) === row) parts[row] = (size += UNITS) - UNITS
        visit((table * TABLE_ROWS + row) * UNITS, parts[row & field]!)
      }
    }
  }
  return size
}

export function fillTables(tables: Float32Array, parts: Float32Array): void {
  tables.fill(0)
  eachPart((row, part) => {
    for (let unit = 0; unit < UNITS; unit++) tables[row + unit]! += parts[part + unit]!
  })
}

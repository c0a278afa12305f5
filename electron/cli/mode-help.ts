import { MODES, MODE_IDS, type Range } from 'gemfall-core/internal/rules'

function table(rows: readonly (readonly string[])[]): string {
  const width = (col: number): number => Math.max(...rows.map((row) => row[col]?.length ?? 0))
  return rows
    .map((row) => `  ${row.map((cell, col) => cell.padEnd(width(col))).join('  ')}`.trimEnd())
    .join('\n')
}

const span = (range: Range | null): string => (range ? `${range.min} to ${range.max}` : 'none')

export const MODE_TABLE: string = table(MODE_IDS.map((id) => [id, MODES[id].summary]))

export const LIMITS_TABLE: string = table([
  ['Limits', 'columns', 'rows', 'colours', 'seconds', 'moves'],
  ...MODE_IDS.map((id) => {
    const { cols, rows, colours, seconds, moves } = MODES[id].limits
    return [id, ...[cols, rows, colours, seconds, moves].map(span)]
  }),
])

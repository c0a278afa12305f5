import { collapseMode } from '../collapse/ruleset.ts'
import type { Mode } from '../mode.ts'

export const collapse: Mode = collapseMode({
  version: 1,
  title: 'Collapse',
  summary: 'Remove groups of one colour. Larger groups score far more.',
  emblem: { colour: 1, rows: ['2 2 . . .', '1 2 4 4 .', '1 1 3 4 3'] },
  defaults: { cols: 12, rows: 10, colours: 4, seconds: null, closeColumns: true, clearable: true },
})

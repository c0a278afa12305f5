import type { Fields, Format } from 'gemfall-core/internal/formats'
import { THEMES } from 'gemfall-core/internal/puzzles'
import { isModeId } from 'gemfall-core/internal/rules'
import { isFields } from './json.ts'

// The version of everything stored but replays. To change a format, add a migration to its list.
// In a file of lines the first line has the version, and the migrations are given each other line.

const unchanged = (fields: Fields): Fields => fields

/** Version 1 knew only the first rules of each mode. */
function withRules(json: unknown): unknown {
  return isFields(json) ? { rules: 1, ...json } : json
}

/** Version 1 knew only the first engine. */
function withEngine(fields: Fields): Fields {
  return 'accuracy' in fields || 'par' in fields ? { engine: 1, ...fields } : fields
}

function each(json: unknown, change: (item: unknown) => unknown): unknown {
  return Array.isArray(json) ? json.map(change) : json
}

function tableWithVersions(table: unknown): unknown {
  if (!isFields(table)) return table
  const row = (game: unknown): unknown => withRules(isFields(game) ? withEngine(game) : game)
  return withRules({ ...table, top: each(table.top, row), assisted: each(table.assisted, row) })
}

export const FORMATS = {
  settings: { migrations: [] },
  spareSettings: { migrations: [] },
  window: { migrations: [] },
  restoring: { migrations: [] },
  puzzle: { migrations: [] },
  // Version 2 may hold a move limit, a rival and moves to redo, which the first release would drop.
  // Version 3 has its moves as text, and ends with the changes that play has made since.
  save: { migrations: [unchanged, unchanged] },
  scores: { migrations: [(file) => ({ ...file, tables: each(file.tables, tableWithVersions) })] },
  index: { migrations: [(line) => ({ ...line, summary: withRules(line.summary) })] },
  analyses: { migrations: [withEngine] },
  // Version 2 adds seen deals, puzzles and deleted games.
  backup: {
    migrations: [
      (line) => (isFields(line.analysis) ? { ...line, analysis: withEngine(line.analysis) } : line),
    ],
  },
} satisfies Record<string, Format>

const isName = (name: unknown): name is string =>
  typeof name === 'string' && /^[a-z][a-z0-9-]{0,31}$/.test(name)

/** A new mode raises no version, so a name that could be a mode's marks newer data, not damage. */
export function isNewerMode(mode: unknown): boolean {
  return isName(mode) && !isModeId(mode)
}

/** Nor does a new theme. */
export function isNewerPuzzle(puzzle: unknown): boolean {
  if (!isFields(puzzle)) return false
  const themes: readonly unknown[] = Array.isArray(puzzle.themes) ? puzzle.themes : []
  const isNewer = (theme: unknown): boolean =>
    isName(theme) && !THEMES.some((known) => known === theme)
  return isNewerMode(puzzle.mode) || themes.some(isNewer)
}

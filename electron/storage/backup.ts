import { type Result, fail, ok } from 'gemfall-core/internal/base'
import { latestVersion, packingWithRival } from 'gemfall-core/internal/formats'
import type { Game } from 'gemfall-core/internal/game'
import { BACKUP_FORMAT } from '../shared/backup-mark.ts'
import type { BackupFailure } from '../shared/contract.ts'
import type { AppStorage } from './app-storage.ts'
import { ASIDE_FOLDER } from './disk.ts'
import { FORMATS } from './formats.ts'
import { GAMES_FOLDER } from './game-files.ts'
import { parseJson } from './json.ts'
import { inSlices, inSteps } from './slices.ts'

// A backup is one line of JSON for each thing kept, so that a damaged line costs only itself.

const MARKS_A_LINE = 1000
/** Copies, caches and the window's place. */
const NEVER_BACKED_UP = new RegExp(
  `\\.bak$|^(history.*\\.jsonl|(scores|window|restoring)\\.json)$|^${ASIDE_FOLDER}`,
)

export interface Backup {
  readonly text: string
  readonly games: number
  /** The files and folders that belong in it, but could not be read. */
  readonly missing: readonly string[]
}

/** A failure if the games cannot even be listed: nothing could be said of what a backup lacks. */
export function checkGamesFolder({ disk }: AppStorage): Result<null, BackupFailure> {
  if (!disk.notices.hindered('unreadable').includes(GAMES_FOLDER)) return ok(null)
  return fail({ kind: 'folder', source: disk.path(GAMES_FOLDER) })
}

export async function makeBackup(storage: AppStorage): Promise<Result<Backup, BackupFailure>> {
  const { disk, history, saves } = storage
  const lines: string[] = []
  const add = (entry: object): void => void lines.push(JSON.stringify(entry))
  const missing = new Set<string>()
  let games = 0
  await storage.settled()
  await storage.lookAgain()
  await history.refresh(true)
  const live = await storage.scores.newestFirst()
  const folder = checkGamesFolder(storage)
  if (!folder.ok) return folder

  add({ kind: 'settings', settings: storage.settings, version: latestVersion(FORMATS.settings) })
  const pack = (game: Game): Promise<object> => inSteps(packingWithRival(game))
  const version = latestVersion(FORMATS.save)
  for (const game of await saves.look()) add({ kind: 'saved', game: await pack(game), version })
  for (const { game } of await saves.others())
    add({ kind: 'saved', game: await pack(game), version, other: true })
  const marks = await storage.seen.marks()
  for (let first = 0; first < marks.length; first += MARKS_A_LINE) {
    add({ kind: 'seen', marks: marks.slice(first, first + MARKS_A_LINE) })
  }
  await disk.notices.together(() =>
    inSlices([...live, ...history.deleted], ({ id }) => {
      const text = history.files.text(id)
      const replay = text.ok ? parseJson(text.value) : undefined
      if (!replay) return void missing.add(history.files.fileOf(id))
      const deleted = history.files.deletionOf(id) ?? undefined
      add({ kind: 'game', replay, analysis: storage.analyses.of(id), deleted })
      if (!deleted) games++
    }),
  )
  for (const placed of await storage.puzzles.all())
    add({ kind: 'puzzle', ...placed, version: latestVersion(FORMATS.puzzle) })
  for (const file of disk.notices.hindered('unreadable', 'incomplete', 'newer-data')) {
    if (!NEVER_BACKED_UP.test(file)) missing.add(file)
  }
  const header = {
    format: BACKUP_FORMAT,
    formatVersion: latestVersion(FORMATS.backup),
    entries: lines.length,
    missing: missing.size,
  }
  const text = `${[JSON.stringify(header), ...lines].join('\n')}\n`
  return ok({ text, games, missing: [...missing].sort() })
}

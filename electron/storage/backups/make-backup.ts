import { type Result, fail, ok } from 'gemfall-core/internal/base'
import { BACKUP_FORMAT } from '../../shared/backup-mark.ts'
import type { BackupFailure } from '../../shared/contract.ts'
import { ASIDE_FOLDER } from '../files/disk.ts'
import { inSlices } from '../files/slices.ts'
import type { Storage } from '../storage.ts'

// A backup is one line of JSON for each record, so that a damaged line costs only itself.

export const BACKUP_VERSION = 3
/** Copies, and what is about this computer's own files. */
const NEVER_BACKED_UP = new RegExp(`\\.bak$|^(window|restoring)\\.json$|^${ASIDE_FOLDER}`)

export interface Backup {
  readonly text: string
  readonly games: number
  readonly levels: number
  /** The files and folders that belong in it, but could not be read. */
  readonly missing: readonly string[]
}

/** Reads every change. A failure if the games cannot even be listed: nothing could be said of what is there. */
export async function catchUp(storage: Storage): Promise<Result<null, BackupFailure>> {
  const { disk, records } = storage
  const { name } = records.games.kind
  await storage.ready()
  await storage.lookAgain()
  await disk.notices.together(() => records.refreshAll(true))
  await storage.flush()
  return records.games.unread.includes(name)
    ? fail({ kind: 'folder', source: disk.path(name) })
    : ok(null)
}

export async function makeBackup(storage: Storage): Promise<Result<Backup, BackupFailure>> {
  const { disk, records } = storage
  const caughtUp = await catchUp(storage)
  if (!caughtUp.ok) return caughtUp
  const lines: string[] = []
  const missing = new Set<string>()
  let games = 0
  await disk.notices.together(async () => {
    for (const collection of records.all) {
      await inSlices(collection.all(), (summary) => {
        const record = collection.json(summary.id)
        if (!record) return void missing.add(collection.pathOf(summary.id))
        lines.push(JSON.stringify({ kind: collection.kind.name, record }))
        if (collection === records.games && !records.isHidden(collection, summary)) games++
      })
    }
  })
  for (const file of disk.notices.blocked('unreadable', 'incomplete', 'newer-data')) {
    if (!NEVER_BACKED_UP.test(file)) missing.add(file)
  }
  const header = {
    format: BACKUP_FORMAT,
    formatVersion: BACKUP_VERSION,
    entries: lines.length,
    missing: missing.size,
  }
  const text = `${[JSON.stringify(header), ...lines].join('\n')}\n`
  const { length: levels } = await storage.levels.list()
  return ok({ text, games, levels, missing: [...missing].sort() })
}

import { randomBytes } from 'node:crypto'
import { renameSync } from 'node:fs'
import { realpath, rm, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { makeFolder } from './write-file.ts'

/** Does the one step that changes a file, with nothing between it and the checks around it. */
export type Guard = (change: () => void) => void

/**
 * As `writeWhole`, for a file that another program may replace while the disk takes the text.
 * `atomically` has no way to look again before it renames.
 */
export async function replaceFile(path: string, text: string, guard: Guard): Promise<void> {
  await makeFolder(dirname(path))
  const target = await realpath(path).catch(() => path)
  const before = await stat(target).catch(() => null)
  // Named as `atomically` would, so that what a kill leaves is swept up alike.
  const staged = `${target}.tmp-${String(Date.now()).slice(-10)}${randomBytes(3).toString('hex')}`
  try {
    await writeFile(staged, text, { mode: before?.isFile() ? before.mode : undefined, flush: true })
    guard(() => renameSync(staged, target))
  } catch (error) {
    await rm(staged, { force: true }).catch(() => {})
    throw error
  }
}

import { chmodSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { newFolder } from './open.ts'

const NOBODY = 65_534

/** Windows has no way to take the right to read from a file's owner. */
export const CAN_LOCK = process.platform !== 'win32'

/** A new folder in which files can really be made unreadable, for which root steps down meanwhile. */
export async function lockableFolder() {
  // Loaded on first use, which an ordinary user may have no right to do.
  await import('atomically')
  if (process.geteuid?.() === 0) {
    process.seteuid?.(NOBODY)
    onTestFinished(() => process.seteuid?.(0))
  }
  const folder = newFolder()
  const locked = new Map<string, number>()
  function unlock(...files: string[]) {
    for (const file of files.length > 0 ? files : [...locked.keys()].sort()) {
      chmodSync(join(folder, file), locked.get(file) ?? 0o755)
      locked.delete(file)
    }
  }
  function lock(...files: string[]) {
    for (const file of files) {
      locked.set(file, statSync(join(folder, file)).mode)
      chmodSync(join(folder, file), 0)
    }
  }
  onTestFinished(() => unlock())
  return { folder, lock, unlock, locked }
}

import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { basename, dirname } from 'node:path'
import { Readable } from 'node:stream'
import { type Result, fail, ok } from 'gemfall-core/internal/base'
import pRetry from 'p-retry'
import type { Failure } from '../../shared/contract.ts'
import { errorCode } from './error-code.ts'

/** What Windows says while another program, such as a virus scanner, has a file open. */
const BUSY_CODES = ['EPERM', 'EBUSY']
/** How long `atomically` tries each of its own steps again. */
const STEP_MS = 100

export function isBusy(error: unknown): boolean {
  return BUSY_CODES.includes(errorCode(error))
}

/** Does `work` again for a second or two while a file is busy, before it counts as failed. */
export function retryWhileBusy(work: () => Promise<void>): Promise<void> {
  return pRetry(work, { retries: 5, minTimeout: 50, shouldRetry: ({ error }) => isBusy(error) })
}

export async function makeFolder(path: string): Promise<void> {
  // Not `recursive`, which fails at a drive's root on Windows, and calls a read-only disk missing.
  if (existsSync(path) || dirname(path) === path) return
  await makeFolder(dirname(path))
  await mkdir(path).catch((error: unknown) => {
    if (errorCode(error) !== 'EEXIST') throw error
  })
}

/** Leaves the old file or the whole new one, whenever the process or the power stops. */
export async function writeWhole(path: string, text: string, fsync = true): Promise<void> {
  const { writeFile } = await import('atomically')
  await makeFolder(dirname(path))
  // As a stream: given a string, it takes the short write of a nearly full disk for a whole one.
  await writeFile(path, Readable.from([text]), { timeout: STEP_MS, fsync })
}

/** Writes a file that the player has chosen, and gives its name. */
export async function writeChosen(path: string, text: string): Promise<Result<string, Failure>> {
  const source = basename(path)
  try {
    await retryWhileBusy(() => writeWhole(path, text))
    return ok(source)
  } catch {
    return fail({ kind: 'file', cause: 'unwritable', source })
  }
}

import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { errorCode } from './error-code.ts'

/** How a JSON file ends whose last field is a list. */
const CLOSING = ']}'

/** Puts `text` at the end of the list that ends a JSON file of `size` bytes. A power cut may tear it. */
export function addToList(path: string, size: number, text: string): void {
  const [bytes, at] = [Buffer.from(text + CLOSING), size - CLOSING.length]
  const file = openSync(path, 'r+')
  try {
    if (writeSync(file, bytes, 0, bytes.length, at) < bytes.length)
      throw Object.assign(new Error(`${path} was cut short`), { code: 'ENOSPC' })
  } catch (error) {
    ftruncateSync(file, size)
    writeSync(file, CLOSING, at)
    throw error
  } finally {
    closeSync(file)
  }
}

/** Waits for the disk to confirm what was added. A file that has gone since has nothing to confirm. */
export async function confirmAdded(path: string): Promise<void> {
  const file = await open(path, 'r+').catch((error: unknown) => {
    if (errorCode(error) !== 'ENOENT') throw error
  })
  try {
    await file?.datasync()
  } finally {
    await file?.close()
  }
}

import { realpathSync, statSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { errorCode } from '../storage/files/error-code.ts'
import { isBusy, retryWhileBusy, writeWhole } from '../storage/files/write-file.ts'
import { InputError } from './failure.ts'

const CAUSES: Readonly<Record<string, string>> = {
  EISDIR: 'this is a folder, not a file',
  ENOSPC: 'the disk is full',
}

async function write(path: string, text: string): Promise<void> {
  const stats = statSync(path, { throwIfNoEntry: false })
  // A whole file is put in place by renaming, which would replace a device or a link.
  if (stats && !stats.isFile()) return writeFile(path, text)
  return retryWhileBusy(() => writeWhole(stats ? realpathSync(path) : path, text))
}

/** A file that cannot be written whole is left as it was. */
export async function writeOutput(file: string, text: string): Promise<void> {
  try {
    await write(resolve(file), text)
  } catch (error) {
    const other = isBusy(error)
      ? 'the file cannot be written: it is read-only, or open in another program'
      : 'the file cannot be written there'
    throw new InputError(file, CAUSES[errorCode(error)] ?? other)
  }
}

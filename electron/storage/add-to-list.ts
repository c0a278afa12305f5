import { open } from 'node:fs/promises'

/** How a JSON file ends whose last field is a list. */
const CLOSING = ']}'

/**
 * Puts `text` at the end of the list that ends a JSON file, and waits for the disk to confirm it.
 * Gives `false`, and changes nothing, if the file is not of `size` bytes. A power cut may tear it.
 */
export async function addToList(path: string, size: number, text: string): Promise<boolean> {
  const [bytes, at] = [Buffer.from(text + CLOSING), size - CLOSING.length]
  const file = await open(path, 'r+')
  try {
    if ((await file.stat()).size !== size) return false
    try {
      const { bytesWritten } = await file.write(bytes, 0, bytes.length, at)
      if (bytesWritten < bytes.length)
        throw Object.assign(new Error(`${path} was cut short`), { code: 'ENOSPC' })
    } catch (error) {
      await file.truncate(size)
      await file.write(CLOSING, at)
      throw error
    }
    await file.datasync()
    return true
  } finally {
    await file.close()
  }
}

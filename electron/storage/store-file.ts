import type { Disk } from './disk.ts'
import { parseJson } from './json.ts'
import { type Contents, type Reader, StoredFile } from './stored-file.ts'

/** Opens an electron-store, or the `conf` that it is built on, for the file `name`.json. */
export type OpenStore = (folder: string, name: string) => Promise<{ store: Contents }>

/**
 * A stored file that a store writes. It is read without the store, which throws on a damaged file,
 * overwrites one of the wrong shape, and is too slow to load before the window is up.
 */
export function storeFile<T extends object>(
  disk: Disk,
  openStore: OpenStore,
  file: string,
  read: Reader<T>,
): StoredFile<T> {
  let opened: { store: Contents } | undefined
  return new StoredFile(disk, file, read, async (contents) => {
    opened ??= await openStore(disk.folder, file.replace(/\.json$/, ''))
    opened.store = contents
    // The store takes the short write of a nearly full disk for a whole one.
    const text = disk.read(file)
    if (text.ok && parseJson(text.value) === undefined) {
      throw Object.assign(new Error(`${file} was cut short`), { code: 'ENOSPC' })
    }
  })
}

import { dirname } from 'node:path'
import type { Disk } from './disk.ts'
import type { FileKind } from './guarded-file.ts'

interface Store {
  store: Record<string, unknown>
}

/** Opens an electron-store, or the `conf` that it is built on, for the file `name`.json. */
export type OpenStore = (folder: string, name: string) => Promise<Store>

/**
 * Lets a store write the file. It is read without the store, which throws on a damaged file,
 * overwrites one of the wrong shape, and is too slow to load before the window is up.
 */
export function throughStore(
  disk: Disk,
  openStore: OpenStore,
  file: string,
): FileKind<unknown>['store'] {
  // A store always makes its folder, which Windows refuses for the root of a drive.
  if (dirname(disk.folder) === disk.folder) return undefined
  let opened: Store | undefined
  return async () => {
    const store = (opened ??= await openStore(disk.folder, file.replace(/\.json$/, '')))
    return (text) => {
      store.store = JSON.parse(text) as Store['store']
    }
  }
}

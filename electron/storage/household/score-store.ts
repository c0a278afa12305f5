import { accessSync, constants } from 'node:fs'
import type { Disk } from '../files/disk.ts'
import type { CacheFile } from '../records/cache.ts'

const NAME = 'scores'

interface Store {
  store: Record<string, unknown>
}

/** Opens an electron-store, or the `conf` that it is built on, for the file `name`.json. */
export type OpenStore = (folder: string, name: string) => Promise<Store>

/** The high-score tables are read and written through a store, which is loaded only when there are any. */
export function scoreCacheFile(disk: Disk, openStore: OpenStore): CacheFile {
  let opened: Store | undefined
  const open = async (): Promise<Store> => (opened ??= await openStore(disk.folder, NAME))
  return {
    read: async () => (disk.isMissing(`${NAME}.json`) ? undefined : (await open()).store),
    async write(contents) {
      // A store would hold up the whole program, trying again and again.
      accessSync(disk.folder, constants.W_OK)
      if (!disk.isLocked(`${NAME}.json`)) (await open()).store = contents
    },
  }
}

import { Disk } from '../../electron/storage/files/disk.ts'
import { Storage } from '../../electron/storage/storage.ts'
import { openStore } from '../../electron/storage/testing/store.ts'

/** The app's own storage code, on a data folder that no app has open. */
export function openStorage(folder: string) {
  return new Storage(new Disk(folder), openStore)
}

import { AppStorage } from '../../electron/storage/app-storage.ts'
import { Disk } from '../../electron/storage/disk.ts'
import { openStore } from '../../electron/storage/testing/store.ts'

/** The app's own storage code, on a data folder that no app has open. */
export function openStorage(folder: string) {
  return new AppStorage(new Disk(folder), openStore)
}

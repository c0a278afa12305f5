import { Disk } from '../../electron/storage/files/disk.ts'
import { Storage } from '../../electron/storage/storage.ts'
import { openTerminalStorage } from '../../electron/storage/terminal.ts'
import { openStore } from '../../electron/storage/testing/store.ts'

/** The app's own storage code, on a data folder that no app has open. */
export function openStorage(folder: string) {
  return new Storage(new Disk(folder), openStore)
}

/** The last unfinished game as a kill would leave it. Main's own answer may not be on the disk yet. */
export async function savedOnDisk(folder: string) {
  return (await openTerminalStorage(folder).savedGames()).at(0)
}

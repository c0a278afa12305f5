import Conf from 'conf'
import { AppStorage } from '../../electron/storage/app-storage.ts'
import { Disk } from '../../electron/storage/disk.ts'

/** The app's own storage code, on a data folder that no app has open. */
export function openStorage(folder: string) {
  return new AppStorage(
    new Disk(folder),
    async (cwd, configName) => new Conf({ cwd, configName, deserialize: () => ({}) }),
  )
}

import type { Settings } from '../../electron/shared/settings.ts'
import { openStorage } from './storage.ts'

/** Makes the data folder that of a player who has been here before. */
export async function putSettings(
  folder: string,
  { name = 'Ada', ...settings }: Partial<Settings> & { name?: string } = {},
) {
  const storage = openStorage(folder)
  await storage.calls.playAs(name)
  await storage.calls.changeSettings(settings)
  await storage.flush()
}

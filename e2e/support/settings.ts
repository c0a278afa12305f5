import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Settings } from '../../electron/shared/settings.ts'

/** Makes the data folder that of a player who has been here before. */
export async function putSettings(folder: string, settings: Partial<Settings> = {}) {
  const text = JSON.stringify({ formatVersion: 1, name: 'Ada', ...settings })
  await writeFile(join(folder, 'settings.json'), text)
}

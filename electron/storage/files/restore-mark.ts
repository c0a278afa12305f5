import type { Disk } from './disk.ts'
import { fieldAt, parseJson } from './json.ts'
import { writeWhole } from './write-file.ts'

// A file that is there for as long as a restore is under way, and so outlives one that is cut off.

const FILE = 'restoring.json'

/** The data folders on which a restore is running in this program. */
const running = new WeakSet<Disk>()

/** `work` gives whether the player has heard the end of it. */
export async function whileRestoring(
  disk: Disk,
  source: string,
  work: () => Promise<boolean>,
): Promise<void> {
  running.add(disk)
  try {
    const text = JSON.stringify({ formatVersion: 1, source })
    await disk.writer.write(FILE, () => writeWhole(disk.path(FILE), text))
    if (await work()) await disk.writer.write(FILE, () => disk.remove(FILE))
  } finally {
    running.delete(disk)
  }
}

export async function tellOfUnfinishedRestore(disk: Disk): Promise<void> {
  const text = disk.read(FILE)
  if (running.has(disk) || !text.ok) return
  const source = fieldAt(parseJson(text.value), 'source')
  disk.notices.say({ kind: 'unfinished-restore', source: typeof source === 'string' ? source : '' })
  await disk.writer.write(FILE, () => disk.remove(FILE))
}

import * as v from 'valibot'
import type { Disk } from './disk.ts'
import { FORMATS } from './formats.ts'
import { type FileKind, inspect, isUnknown, textOf, wholeOrDamaged } from './guarded-file.ts'
import { parseOrNull } from './json.ts'
import { writeWhole } from './write-file.ts'

// A file that is there for as long as a restore is under way, and so outlives one that is cut off.

const FILE = 'restoring.json'

const KIND: FileKind<string> = {
  format: FORMATS.restoring,
  read: ({ source }) => wholeOrDamaged(parseOrNull(v.string(), source)),
  write: (source) => ({ source }),
}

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
    await disk.writer.write(FILE, () => writeWhole(disk.path(FILE), textOf(KIND, source)))
    if (await work()) await disk.writer.write(FILE, () => disk.remove(FILE))
  } finally {
    running.delete(disk)
  }
}

export async function tellOfUnfinishedRestore(disk: Disk): Promise<void> {
  const found = inspect(disk, FILE, KIND)
  if (running.has(disk) || found.state === 'missing' || isUnknown(found)) return
  disk.notices.say({ kind: 'unfinished-restore', source: found.value ?? '' })
  await disk.writer.write(FILE, () => disk.remove(FILE))
}

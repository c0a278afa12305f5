// Reading and writing one record's file, with its last good copy.

import { writeFile } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Work } from 'gemfall-core/internal/base'
import type { Owned } from 'gemfall-core/internal/game'
import { addToList, confirmAdded } from '../files/add-to-list.ts'
import { type Disk, copyOf } from '../files/disk.ts'
import { parseJson } from '../files/json.ts'
import { inSteps } from '../files/slices.ts'
import { writeWhole } from '../files/write-file.ts'
import type { RecordKind, Reading } from './record-kind.ts'

/** A file that has grown by this much is written anew, so that reading it stays quick. */
const MAX_ADDED_BYTES = 2 * 2 ** 20

/** `cut` is damage that may be no more than a file on its way. */
export type Fault = Reading<never> | 'cut' | 'missing' | 'unreadable'

export interface RecordFile<T, S> {
  readonly name: string
  stamp: string
  /** `null` if it gives no record. With a `fault`, it is from the copy or an earlier reading. */
  summary: S | null
  readonly fault?: Fault | undefined
  /** Only where it is held in memory. */
  value?: T | undefined
  /** This program wrote it, and nothing but its own play is in it. */
  isOwn?: boolean
  /** While it can be added to: its copy's stamp, and the bytes added so far. */
  growth?: { readonly copyStamp: string; readonly added: number } | undefined
}

export function* reading<T extends Owned, S extends Owned>(
  disk: Disk,
  kind: RecordKind<T, S>,
  path: string,
): Work<T | Fault> {
  const text = disk.read(path)
  if (!text.ok) return text.error
  const json = parseJson(text.value)
  return json === undefined ? 'cut' : yield* kind.read(json, basename(path))
}

/** Gives the copy's stamp. A record is stored without its copy too. */
export async function writeRecord<T extends Owned, S extends Owned>(
  disk: Disk,
  kind: RecordKind<T, S>,
  path: string,
  value: T,
): Promise<string | null> {
  const [text, copy] = [await inSteps(kind.write(value)), copyOf(path)]
  await writeWhole(disk.path(path), text)
  if (!kind.hasCopies) return null
  return writeFile(disk.path(copy), text).then(
    () => disk.stamp(copy),
    () =>
      disk.remove(copy).then(
        () => null,
        () => null,
      ),
  )
}

/** Gives whether it could. The copy is on the disk before the file is touched, so one is always whole. */
export async function addToRecord<T, S>(
  disk: Disk,
  path: string,
  file: RecordFile<T, S>,
  item: object,
): Promise<boolean> {
  const [copy, { growth }, size] = [copyOf(path), file, Number.parseInt(file.stamp)]
  const isAsLeft = (each: string, stamp: string): boolean =>
    disk.stamp(each) === stamp && !disk.isLocked(each)
  file.growth = undefined
  if (!growth || growth.added > MAX_ADDED_BYTES) return false
  if (!isAsLeft(path, file.stamp) || !isAsLeft(copy, growth.copyStamp)) return false
  const text = `${growth.added > 0 ? ',' : ''}\n${JSON.stringify(item)}`
  addToList(disk.path(copy), size, text)
  const copyStamp = disk.stamp(copy)
  await confirmAdded(disk.path(copy))
  if (!isAsLeft(path, file.stamp)) return false
  try {
    addToList(disk.path(path), size, text)
  } finally {
    // What a full disk has left is our own too, and no news from another machine.
    file.stamp = disk.stamp(path)
  }
  await confirmAdded(disk.path(path))
  file.growth = { copyStamp, added: growth.added + Buffer.byteLength(text) }
  return true
}

import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { BACKUP_HEAD_BYTES, namesBackup } from '../../shared/backup-mark.ts'
import type { OpenedBackup } from '../../shared/contract.ts'
import { decodeText } from '../files/read-text.ts'

// A backup that was opened like any other file waits here while the player is asked about it, so
// that the page never has to name a path.

export type Offer = { readonly source: string } & (
  | { readonly path: string }
  | { readonly bytes: Uint8Array }
)

let latest: Offer | null = null
let offers = 0

function offer(made: Offer): OpenedBackup {
  latest = made
  return { kind: 'backup', source: made.source, offer: ++offers }
}

export function startsAsBackup(bytes: Uint8Array): boolean {
  return namesBackup(decodeText(bytes.subarray(0, BACKUP_HEAD_BYTES)))
}

function headOf(path: string): Uint8Array {
  const head = new Uint8Array(BACKUP_HEAD_BYTES)
  let file: number | undefined
  try {
    if (!statSync(path).isFile()) return head
    file = openSync(path, 'r')
    readSync(file, head)
  } catch {
    // Whoever reads it next says why it cannot be read.
  } finally {
    if (file !== undefined) closeSync(file)
  }
  return head
}

/** `null` if the file is not a backup. Only its start is read. */
export function backupAt(path: string): OpenedBackup | null {
  return startsAsBackup(headOf(path)) ? offer({ source: basename(path), path }) : null
}

export function backupIn(source: string, bytes: Uint8Array): OpenedBackup | null {
  return startsAsBackup(bytes) ? offer({ source, bytes }) : null
}

/** Each offer is given once, and only until a later one is made. */
export function takeOffer(number: number): Offer | null {
  if (number !== offers) return null
  const taken = latest
  latest = null
  return taken
}

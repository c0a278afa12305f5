import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

export const BACKUP_FORMAT = 'gemfall-backup'
export const MAX_BACKUP_BYTES = 256 * 2 ** 20
/** So much of a file's start tells whether it is a backup. */
export const BACKUP_HEAD_BYTES = 256

export function startsAsBackup(bytes: Uint8Array): boolean {
  const head = legacyHookDecode(bytes.subarray(0, BACKUP_HEAD_BYTES))
  return new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"`).test(head)
}

export const BACKUP_FORMAT = 'gemfall-backup'
export const MAX_BACKUP_BYTES = 256 * 2 ** 20
/** So much of a file's start tells whether it is a backup. */
export const BACKUP_HEAD_BYTES = 256

export function startsAsBackup(bytes: Uint8Array): boolean {
  // Without its zeros, UTF-16 reads as ASCII does.
  const head = bytes.subarray(0, BACKUP_HEAD_BYTES).filter((byte) => byte !== 0)
  return new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"`).test(String.fromCharCode(...head))
}

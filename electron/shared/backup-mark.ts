export const BACKUP_FORMAT = 'gemfall-backup'
export const MAX_BACKUP_BYTES = 256 * 2 ** 20
/** So much of a file's start tells whether it is a backup. */
export const BACKUP_HEAD_BYTES = 256

export function namesBackup(head: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${BACKUP_FORMAT}"`).test(head)
}

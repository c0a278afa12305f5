import { join } from 'node:path'
import { type TerminalStorage, openTerminalStorage } from '../storage/terminal.ts'
import { InputError, report } from './failure.ts'
import { plural } from './output.ts'
import { Progress } from './progress.ts'

/** Files that no index knows must be read, and a terminal shows how far that is. */
export function withStorage<T>(
  folder: string,
  work: (storage: TerminalStorage) => Promise<T>,
): Promise<T> {
  const storage = openTerminalStorage(
    folder,
    (total, done) =>
      new Progress('Checking your games', () => [done() / total, `${done()} of ${total}`]),
  )
  return work(storage).finally(() => storage.flush())
}

export function reportUnsaved(folder: string, what: 'game' | 'try'): void {
  const why = 'the folder is full or cannot be written to'
  report(new InputError(folder, `the ${what} could not be saved: ${why}`))
}

/** The start of a message about files that cannot be read, or `null` if there are none. */
export function describeUnread(
  folder: string,
  [first, ...others]: readonly string[],
): string | null {
  if (first === undefined) return null
  const more = others.length > 0 ? ` and ${plural(others.length, 'other file')}` : ''
  return `${join(folder, first)}${more} cannot be read just now`
}

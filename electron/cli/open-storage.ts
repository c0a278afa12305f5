import { type TerminalStorage, openTerminalStorage } from '../storage/terminal.ts'
import { Progress } from './progress.ts'

/** Games that no index knows must be played through, and a terminal shows how far that is. */
export function openStorage(folder: string): TerminalStorage {
  return openTerminalStorage(
    folder,
    (total, done) =>
      new Progress('Checking your games', () => [done() / total, `${done()} of ${total}`]),
  )
}

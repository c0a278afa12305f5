import { complain } from './output.ts'

/** The command line itself is wrong. */
export class UsageError extends Error {}

/** A file or code is wrong. The message gives the source, then the place and the cause. */
export class InputError extends Error {
  constructor(source: string, cause: string) {
    super(`${source}: ${cause}`)
  }
}

/** Says what went wrong in one line, and sets the exit status. */
export function report(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error)
  const wrongUsage = error instanceof UsageError
  complain(wrongUsage ? `${message} (see gemfall --help)` : message)
  process.exitCode = wrongUsage ? 2 : 1
}

/** A bad file is reported, and does not stop the rest. */
export async function forEachFile(
  files: readonly string[],
  work: (file: string, index: number) => void | Promise<void>,
): Promise<void> {
  for (const [index, file] of files.entries()) {
    try {
      await work(file, index)
    } catch (error) {
      report(error)
    }
  }
}

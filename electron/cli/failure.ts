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

/** A bad file or board is reported, and does not stop the rest. */
export async function forEachInput<T>(
  inputs: readonly T[],
  work: (input: T, index: number) => void | Promise<void>,
): Promise<void> {
  for (const [index, input] of inputs.entries()) {
    try {
      await work(input, index)
    } catch (error) {
      report(error)
    }
  }
}

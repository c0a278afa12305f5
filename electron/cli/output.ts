import { errorCode } from '../storage/files/error-code.ts'

// Control codes and direction overrides would act on the terminal instead of showing in it.
const NOT_TEXT = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu
/** These are common in right-to-left names, and show nothing. */
const DIRECTION_MARKS = /[\u200e\u200f\u061c]/g
/** On Windows a pipe is read in the console's code page, which leaves only ASCII alone. */
const ESCAPED_IN_JSON = process.platform === 'win32' ? /[^ -~]/g : NOT_TEXT
/** The reader of a pipe has had enough, or the terminal has closed. */
const NOBODY_READING = ['EPIPE', 'ECONNRESET', 'EIO', 'EOF']

/** For text from outside, such as a file's name or a typed line. */
export function printable(text: string): string {
  return text.replaceAll(DIRECTION_MARKS, '').replaceAll(NOT_TEXT, '\ufffd')
}

export function print(...lines: readonly string[]): void {
  if (process.stdout.writable) process.stdout.write(`${lines.join('\n')}\n`)
}

export function jsonLine(value: unknown): string {
  const escape = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replaceAll(ESCAPED_IN_JSON, escape)
}

export function printJson(value: unknown): void {
  print(jsonLine(value))
}

export function complain(message: string): void {
  process.stderr.write(`gemfall: ${printable(message)}\n`)
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function watchOutput(): void {
  process.stderr.on('error', () => {})
  process.stdout.on('error', () => {})
  process.stdout.once('error', (error: Error) => {
    if (NOBODY_READING.includes(errorCode(error))) return
    complain(`cannot write the output: ${error.message}`)
    process.exitCode = 1
  })
}

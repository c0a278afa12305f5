import { type Interface, createInterface } from 'node:readline'
import { type Readable, Transform, pipeline } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { print, printable } from '../output.ts'

/** Reading pauses when a pipe is this many lines ahead. */
const MAX_WAITING = 1000
const MAX_ECHO = 200
/** Far more than any move or name. */
const MAX_LINE_BYTES = 4096

/** Drops the rest of a line that is too long, which would otherwise be held until it ends. */
function withShortLines(input: Readable): Readable {
  let room = MAX_LINE_BYTES
  const cutter = new Transform({
    transform(chunk: Buffer, _, done) {
      // Latin-1 keeps a character a byte, and no byte inside a UTF-8 character is a line end.
      const kept = chunk
        .toString('latin1')
        .replaceAll(/([\r\n]*)([^\r\n]*)/g, (__, ends: string, text: string) => {
          if (ends) room = MAX_LINE_BYTES
          const part = text.slice(0, room)
          room -= part.length
          return ends + part
        })
      done(null, Buffer.from(kept, 'latin1'))
    },
  })
  return pipeline(input, cutter, () => {})
}

/** The player's lines, from a terminal or from a pipe. */
export class Keyboard {
  /** Lines can be edited, and a prompt can be drawn again while it waits. */
  readonly live = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb'
  readonly #lines: Interface
  readonly #stop = new AbortController()
  #waiting: string[] = []
  #closed = false
  #ended = false
  #wake = (): void => {}

  constructor(stop: AbortSignal) {
    const output = this.live ? process.stdout : undefined
    const input = process.stdin.isTTY ? process.stdin : withShortLines(process.stdin)
    this.#lines = createInterface({ input, output, crlfDelay: Infinity })
    this.#lines.on('line', (line) => {
      if (this.#waiting.push(line) > MAX_WAITING) this.#lines.pause()
      this.#wake()
    })
    this.#lines.on('close', () => {
      this.#closed = true
      this.#wake()
    })
    // A terminal that has closed gives errors, both to a read and to being put back as it was.
    process.stdin.on('error', () => {})
    this.#lines.on('error', () => setImmediate(() => this.close()))
    this.#lines.on('SIGINT', () => this.close())
    // After Ctrl+Z the input comes back paused.
    this.#lines.on('SIGCONT', () => this.#lines.resume())
    stop.addEventListener('abort', () => this.close())
  }

  /** Aborts when the player or the system asks the program to stop. */
  get stopped(): AbortSignal {
    return this.#stop.signal
  }

  /** A read has met the end of the input. */
  get ended(): boolean {
    return this.#ended
  }

  /** Shows the prompt. On a live terminal it replaces the one that is there, and keeps what is typed. */
  prompt(text: string): void {
    if (this.live && !this.#closed) {
      this.#lines.setPrompt(text)
      this.#lines.prompt(true)
    } else if (process.stdout.writable) process.stdout.write(text)
  }

  /** The next line, or `null` if the input ends or the time runs out first. */
  async read(milliseconds = Infinity): Promise<string | null> {
    if (this.#waiting.length === 0 && !this.#closed) {
      this.#lines.resume()
      let timer: NodeJS.Timeout | undefined
      await new Promise<void>((resolve) => {
        this.#wake = resolve
        if (milliseconds < Infinity) timer = setTimeout(resolve, milliseconds)
      })
      clearTimeout(timer)
    }
    const line = this.#waiting.shift()
    // Nothing else shows what a pipe said, or ends the prompt's line.
    if (line !== undefined && !process.stdin.isTTY) print(printable(line.slice(0, MAX_ECHO)))
    this.#ended = line === undefined && this.#closed
    if (this.#ended) print('')
    return line?.trim() ?? null
  }

  async ask(prompt: string): Promise<string | null> {
    this.prompt(prompt)
    return this.read()
  }

  async confirm(question: string): Promise<boolean> {
    return /^y(es)?$/i.test((await this.ask(`${question} (y/n)> `)) ?? '')
  }

  /** Gives a person time to look. A pipe needs none. */
  async pause(milliseconds: number): Promise<void> {
    if (this.live) await sleep(milliseconds, null, { signal: this.stopped }).catch(() => {})
  }

  /** Makes room to print something while a prompt waits. */
  interrupt(): void {
    if (this.live) process.stdout.write('\r\u001b[K')
    else print('')
  }

  /** Drops a half-typed line, so that it does not answer the next question. */
  discardTyping(): void {
    if (!this.live || this.#closed) return
    this.#lines.setPrompt('')
    this.#lines.write(null, { ctrl: true, name: 'e' })
    this.#lines.write(null, { ctrl: true, name: 'u' })
  }

  /** Drops all that is typed for a while. A pipe's lines were meant, so they are kept. */
  async ignoreTyping(milliseconds: number): Promise<void> {
    if (!this.live || this.#closed) return
    await sleep(milliseconds)
    this.#waiting = []
    this.discardTyping()
  }

  close(): void {
    this.#stop.abort()
    this.#waiting = []
    if (!this.#closed) this.#lines.close()
    process.stdin.destroy()
  }
}

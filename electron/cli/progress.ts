import { printable } from './output.ts'

const REDRAW_MS = 250
const BAR_WIDTH = 20
const CLEAR_LINE = '\r\u001b[K'

/** A line on a terminal's standard error that shows how long work is going. Elsewhere it shows nothing. */
export class Progress {
  readonly #timer: NodeJS.Timeout | undefined

  /** `look` gives the share that is done, and a few words on it. */
  constructor(label: string, look: () => readonly [done: number, words: string]) {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return
    this.#timer = setInterval(() => {
      const [done, words] = look()
      const bar = '█'.repeat(Math.round(BAR_WIDTH * done)).padEnd(BAR_WIDTH, '░')
      const line = `${bar} ${words}  ${printable(label)}`.trimEnd()
      // With wrapping off, a long name cannot spill on to a line that is never cleared.
      process.stderr.write(`${CLEAR_LINE}\u001b[?7l${line}\u001b[?7h`)
    }, REDRAW_MS)
  }

  end(): void {
    if (!this.#timer) return
    clearInterval(this.#timer)
    process.stderr.write(CLEAR_LINE)
  }
}

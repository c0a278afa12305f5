import { printable } from './output.ts'

const REDRAW_MS = 250
const BAR_WIDTH = 20
const CLEAR_LINE = '\r\u001b[K'

/** A line on a terminal's standard error that shows how a search is going. Elsewhere it shows nothing. */
export class Progress {
  best = 0
  readonly #timer: NodeJS.Timeout | undefined

  constructor(label: string, seconds: number) {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return
    const began = performance.now()
    this.#timer = setInterval(() => {
      const spent = Math.min(seconds, (performance.now() - began) / 1000)
      const bar = '█'.repeat(Math.round((BAR_WIDTH * spent) / seconds)).padEnd(BAR_WIDTH, '░')
      const line = `${bar} ${Math.ceil(seconds - spent)} s left, best ${this.best}  ${printable(label)}`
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

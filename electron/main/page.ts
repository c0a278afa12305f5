import { type BrowserWindow, powerMonitor, powerSaveBlocker } from 'electron'
import { SIGNAL_CHANNEL } from '../shared/channels.ts'
import type { Signals } from '../shared/contract.ts'
import { PAGE_URL } from './protocol.ts'

const CRASH_SPAN_MS = 60_000
/** After this many crashes in that span, the game itself may be the cause: the menu comes back. */
const MAX_RECOVERIES = 3
const MAX_RELOADS = 6

/** The page in the window, as main sees it: what it is told, and what happens if it crashes. */
export class Page {
  /** The id of the unfinished game that was last saved. */
  playing: string | null = null
  readonly #window: BrowserWindow
  #waiting: (() => void)[] | null = []
  #crashes: number[] = []
  #recover: string | null = null
  #blocker: number | null = null

  /** `giveUp` is called when the page keeps crashing. */
  constructor(window: BrowserWindow, giveUp: () => void) {
    this.#window = window
    const away = (): void => this.tell('away', null)
    window.on('blur', away).on('minimize', away).on('hide', away)
    powerMonitor.on('suspend', away).on('lock-screen', away)
    window.on('enter-full-screen', () => this.deliver('fullscreen', true))
    window.on('leave-full-screen', () => this.deliver('fullscreen', false))
    window.webContents.on('did-navigate', () => (this.#waiting ??= []))
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      this.keepAwake(false)
      if (reason !== 'clean-exit') this.#crashed(giveUp)
    })
  }

  get isListening(): boolean {
    return this.#waiting === null
  }

  /** For what matters only now: a page that is not listening misses it. */
  tell<Name extends keyof Signals>(name: Name, payload: Signals[Name]): void {
    if (this.#waiting || this.#window.isDestroyed()) return
    this.#window.webContents.send(`${SIGNAL_CHANNEL}:${name}`, payload)
  }

  /** For what must arrive: it waits until the page is listening. */
  deliver<Name extends keyof Signals>(name: Name, payload: Signals[Name]): void {
    if (this.#waiting) this.#waiting.push(() => this.tell(name, payload))
    else this.tell(name, payload)
  }

  listening(): void {
    const waiting = this.#waiting ?? []
    this.#waiting = null
    for (const send of waiting) send()
  }

  keepAwake(on: boolean): void {
    if (this.#blocker !== null) powerSaveBlocker.stop(this.#blocker)
    this.#blocker = on ? powerSaveBlocker.start('prevent-display-sleep') : null
  }

  /** The game to bring back after a crash. It is given once. */
  takeRecovery(): string | null {
    const id = this.#recover
    this.#recover = null
    return id
  }

  #crashed(giveUp: () => void): void {
    const now = performance.now()
    this.#crashes = [...this.#crashes.filter((time) => now - time < CRASH_SPAN_MS), now]
    this.#waiting ??= []
    if (this.#crashes.length > MAX_RELOADS) return giveUp()
    this.#recover = this.#crashes.length > MAX_RECOVERIES ? null : this.playing
    // Loading from inside the event, while the old process is being cleared away, can crash main.
    setImmediate(() => {
      if (!this.#window.isDestroyed()) this.#window.loadURL(PAGE_URL).catch(() => {})
    })
  }
}

/** A frame or timer that comes later than this was held up, as by a sleeping machine: the excess is not played. */
const MAX_LATE_MS = 500

/**
 * Gives the game time at which it next wants to run: `time` or earlier for the next frame, or
 * `null` to sleep until woken.
 */
type OnFrame = (time: number) => number | null

/** Turns real time into game time, and runs only while there is something to do. */
export class FrameLoop {
  /** Of the frame that was last drawn. */
  time: number
  speed = 1
  /** Game time stands still once it has come this far. */
  limit = Infinity
  readonly #onFrame: OnFrame
  #running = false
  #stamp = 0
  /** The real time that was expected to pass before the next step. */
  #planned = 0
  #frame: number | null = null
  #timer: number | undefined

  constructor(time: number, onFrame: OnFrame) {
    this.time = time
    this.#onFrame = onFrame
  }

  get running(): boolean {
    return this.#running
  }

  start(): void {
    if (this.#running) return
    this.#running = true
    this.#stamp = performance.now()
    this.#planned = 0
    this.wake()
  }

  stop(): void {
    this.#catchUp()
    this.#running = false
    clearTimeout(this.#timer)
    if (this.#frame !== null) cancelAnimationFrame(this.#frame)
    this.#frame = null
  }

  /** Asks for a frame. If none was coming, `time` is brought up to now, so that input is stamped rightly. */
  wake(): void {
    if (!this.#running || this.#frame !== null) return
    this.#catchUp()
    clearTimeout(this.#timer)
    this.#requestFrame()
  }

  #requestFrame(): void {
    this.#frame = requestAnimationFrame((now) => {
      this.#frame = null
      this.#step(now)
    })
  }

  #catchUp(now = this.#frame === null ? performance.now() : this.#stamp): void {
    if (!this.#running || now <= this.#stamp) return
    const passed = Math.min(now - this.#stamp, this.#planned + MAX_LATE_MS) * this.speed
    this.time = Math.min(this.limit, this.time + passed)
    this.#stamp = now
    this.#planned = 0
  }

  #step(now: number): void {
    this.#catchUp(now)
    const next = this.#onFrame(this.time)
    if (!this.#running || this.#frame !== null) return
    if (next !== null && next <= this.time) {
      this.#requestFrame()
      return
    }
    this.#planned = next === null ? Infinity : (next - this.time) / this.speed
    if (next !== null) this.#timer = setTimeout(() => this.wake(), Math.ceil(this.#planned))
  }
}

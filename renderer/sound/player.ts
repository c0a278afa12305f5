import type { Size } from 'gemfall-core/internal/board'
import type { GameEvent } from 'gemfall-core/internal/rules'
import { CUES, type Cue, Effects, solvedNotes } from './effects.ts'
import { HOME_KEY, type Key } from './key.ts'
import { type Mixer, createMixer } from './mixer.ts'
import { type Note, type Tone, delayed, inKey } from './note.ts'

/** Volumes run from 0 to 100. */
export interface Levels {
  readonly effects: number
  readonly music: number
  readonly muted: boolean
}

/** A piece is handed in, since the player is loaded at launch and the scores need not be. */
export interface Tune {
  /** Every effect is played in it too. */
  readonly key: Key
  readonly beatMs: number
  /** In beats. After a silence, it takes up at the start of a phrase. */
  readonly phrase: number
  /** The count of beats runs on for as long as this stays the same. */
  readonly theme: string
  notes(beat: number): Tone[]
}

interface Output extends Mixer {
  readonly context: AudioContext
}

const CUT_SECONDS = 0.06
const MUSIC_FADE_SECONDS = 1.2
/** Waking a device takes a moment, so it is not put to sleep between two moves. */
const LINGER_SECONDS = 1.5
/** How early a beat is scheduled, so that a busy frame does not make it late. */
const LEAD_SECONDS = 0.15

/** Plays through a context that is opened on first use, and suspended while nothing sounds. */
export class Player {
  readonly #open: () => AudioContext
  /** `null` if there is no sound to be had. */
  #output: Output | null | undefined
  #effects = new Effects()
  #levels: Levels = { effects: 100, music: 100, muted: false }
  #tune: Tune | null = null
  /** Of the piece that is playing, or was last. */
  #theme: string | null = null
  /** It outlasts the piece, so that a game's last sounds are in the key that it was played in. */
  #key = HOME_KEY
  #beat = 0
  #beatTimer: number | undefined
  #sleepTimer: number | undefined
  /** By the wall clock, as a context with no device may never move on. */
  #effectsEnd = 0

  constructor(open: () => AudioContext) {
    this.#open = open
  }

  setLevels(levels: Levels): void {
    this.#levels = levels
    this.#output?.effects.setVolume(levels.effects)
    this.#output?.music.setVolume(levels.music)
    if (levels.muted) this.stop()
    this.#followTune(CUT_SECONDS)
  }

  cue(name: Cue, delayMs = 0): void {
    this.#play(delayed(CUES[name], Math.max(0, delayMs)))
  }

  /** A puzzle is solved. It rings higher for each in a streak, which counts from 1. */
  solved(streak: number): void {
    this.#play(solvedNotes(streak))
  }

  /** Each event sounds `event.at - now` milliseconds from now. A `plain` wave gets no fanfare. */
  events(events: readonly GameEvent[], now: number, board: Size, plain = false): void {
    if (events.length > 0) this.#play(this.#effects.notes(events, now, board, plain))
  }

  /** `null` fades it out. Asking again for the present tune costs nothing. */
  music(tune: Tune | null): void {
    this.#tune = tune
    if (tune && String(tune.key) !== String(this.#key)) this.#changeKey(tune.key)
    // Opening the device blocks for a few frames. A game sets a tune before it draws its first.
    const { effects, muted } = this.#levels
    if (this.#output === undefined && !muted && effects > 0) {
      this.#wake()
      this.#sleepLater()
    }
    this.#followTune(MUSIC_FADE_SECONDS)
  }

  /** Drops every effect that is sounding or scheduled. The music follows `music` alone. */
  stop(): void {
    this.#output?.effects.stop(CUT_SECONDS)
    this.#effects = new Effects()
    this.#effectsEnd = 0
    this.#sleepLater()
  }

  #changeKey(key: Key): void {
    this.#key = key
    // Left to ring, the old key's notes would clash with the new.
    this.#output?.music.stop(MUSIC_FADE_SECONDS)
    this.#output?.effects.forget()
  }

  #play(notes: readonly Note[]): void {
    if (notes.length === 0 || this.#levels.muted || this.#levels.effects === 0) return
    const seconds = this.#wake()?.effects.play(inKey(notes, this.#key)) ?? 0
    this.#effectsEnd = performance.now() + seconds * 1000
    this.#sleepLater()
  }

  #followTune(fade: number): void {
    const tune = this.#tune
    const wanted = tune !== null && !this.#levels.muted && this.#levels.music > 0
    if (wanted === (this.#beatTimer !== undefined)) return
    if (wanted) {
      const output = this.#wake()
      this.#beat = Math.ceil(this.#beat / tune.phrase) * tune.phrase
      if (output) this.#playBeat(output, 0)
      return
    }
    window.clearTimeout(this.#beatTimer)
    this.#beatTimer = undefined
    this.#output?.music.stop(fade)
    this.#sleepLater()
  }

  #playBeat(output: Output, due: number): void {
    const tune = this.#tune
    if (!tune) return
    if (tune.theme !== this.#theme) {
      this.#theme = tune.theme
      this.#beat = 0
      output.music.forget()
    }
    const now = output.context.currentTime
    const beat = tune.beatMs / 1000
    // Off by more than a beat, the context has stalled or the page has: start afresh.
    const at = due < now || due > now + 2 * beat ? now + LEAD_SECONDS : due
    if (output.context.state === 'running' || due === 0)
      output.music.play(tune.notes(this.#beat++), at)
    const wait = (at + beat - LEAD_SECONDS - now) * 1000
    this.#beatTimer = window.setTimeout(() => this.#playBeat(output, at + beat), wait)
  }

  #wake(): Output | null {
    if (this.#output === undefined) this.#output = this.#connect()
    window.clearTimeout(this.#sleepTimer)
    this.#output?.context.resume().catch(() => {})
    return this.#output
  }

  #connect(): Output | null {
    try {
      const context = this.#open()
      const mixer = createMixer(context)
      mixer.effects.setVolume(this.#levels.effects)
      mixer.music.setVolume(this.#levels.music)
      return { context, ...mixer }
    } catch {
      return null
    }
  }

  #sleepLater(): void {
    const output = this.#output
    window.clearTimeout(this.#sleepTimer)
    if (!output || this.#beatTimer !== undefined) return
    const wait = Math.max(0, this.#effectsEnd - performance.now()) + LINGER_SECONDS * 1000
    this.#sleepTimer = window.setTimeout(() => {
      output.effects.stop(0)
      output.context.suspend().catch(() => {})
    }, wait)
  }
}

import { hertzOf } from './key.ts'
import type { Tone } from './note.ts'
import { sampleCount, synthesise } from './synth.ts'
import { TIMBRES } from './timbres.ts'

/** The notes that one channel lets sound at once. Later ones are left out. */
const MAX_VOICES = 20
/** Two equal notes closer than this would only be one louder note. */
const SAME_NOTE_SECONDS = 0.04
const LEVEL_SECONDS = 0.02
/** Takes back the gain that a compressor adds of its own accord. */
const TRIM = 0.7

interface Voice {
  readonly source: AudioBufferSourceNode
  readonly gain: GainNode
  readonly start: number
  readonly end: number
}

/** Notes that share a volume and are stopped together. */
export class Channel {
  readonly #context: BaseAudioContext
  readonly #output: GainNode
  /** A note is worked out once; playing it again is only a copy. */
  readonly #buffers = new Map<string, AudioBuffer>()
  #voices: Voice[] = []

  constructor(context: BaseAudioContext, destination: AudioNode) {
    this.#context = context
    this.#output = new GainNode(context)
    this.#output.connect(destination)
  }

  /** From 0 to 100, on a curve, as the ear hears it. */
  setVolume(volume: number): void {
    const gain = (volume / 100) ** 2
    const { currentTime } = this.#context
    if (this.#voices.length === 0) this.#output.gain.setValueAtTime(gain, currentTime)
    else this.#output.gain.setTargetAtTime(gain, currentTime, LEVEL_SECONDS)
  }

  /** Gives the seconds from now until the last of the notes has died away. */
  play(notes: readonly Tone[], from = this.#context.currentTime): number {
    const now = this.#context.currentTime
    this.#voices = this.#voices.filter(({ end }) => end > now)
    for (const each of notes) this.#start(each, from + each.delay / 1000)
    return Math.max(now, ...this.#voices.map(({ end }) => end)) - now
  }

  /** Fades out what is sounding, and drops what has not begun. */
  stop(seconds: number): void {
    const now = this.#context.currentTime
    for (const { source, gain, start } of this.#voices) {
      gain.gain.setTargetAtTime(0, now, seconds / 6)
      source.stop(start >= now ? now : now + seconds)
    }
    this.#voices = []
  }

  /** Gives back the memory of the notes that it has worked out. */
  forget(): void {
    this.#buffers.clear()
  }

  #start(note: Tone, start: number): void {
    const buffer = this.#bufferOf(note)
    const repeats = (voice: Voice) =>
      voice.source.buffer === buffer && Math.abs(voice.start - start) < SAME_NOTE_SECONDS
    const sounding = this.#voices.filter((voice) => voice.start <= start && start < voice.end)
    if (sounding.length >= MAX_VOICES || this.#voices.some(repeats)) return
    const source = new AudioBufferSourceNode(this.#context, { buffer })
    const gain = new GainNode(this.#context, { gain: note.level })
    source.connect(gain).connect(this.#output)
    source.addEventListener('ended', () => gain.disconnect())
    // Between two samples, a buffer would be interpolated, which dulls it.
    source.start(Math.round(start * buffer.sampleRate) / buffer.sampleRate)
    this.#voices.push({ source, gain, start, end: start + buffer.duration })
  }

  #bufferOf({ timbre, pitch }: Tone): AudioBuffer {
    const key = `${timbre} ${pitch}`
    const known = this.#buffers.get(key)
    if (known) return known
    const { sampleRate } = this.#context
    const buffer = new AudioBuffer({ length: sampleCount(TIMBRES[timbre], sampleRate), sampleRate })
    synthesise(TIMBRES[timbre], hertzOf(pitch), sampleRate, buffer.getChannelData(0))
    this.#buffers.set(key, buffer)
    return buffer
  }
}

export interface Mixer {
  readonly effects: Channel
  readonly music: Channel
}

/** Two channels into one limiter. */
export function createMixer(context: BaseAudioContext): Mixer {
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 3,
    ratio: 20,
    attack: 0.001,
    release: 0.15,
  })
  limiter.connect(new GainNode(context, { gain: TRIM })).connect(context.destination)
  return { effects: new Channel(context, limiter), music: new Channel(context, limiter) }
}

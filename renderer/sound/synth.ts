import { Rng } from 'gemfall-core/internal/base'
import type { Breath, Overtone, Timbre } from './timbres.ts'

/** Overtones above this are only shrill. */
const CEILING_HZ = 8000
/** A tone is cut after this many of its decay times, when it is 43 dB down. */
const DECAYS = 5
/** An overtone is left out from this many of its own, when it is 96 dB down. */
const SILENT_DECAYS = 11
const BEND_SECONDS = 0.03
/** Samples between changes of a sliding frequency. */
const BLOCK = 16
const BREATH_DAMPING = 0.45

function whileHeard(samples: Float32Array, rate: number, decay: number): number {
  return Math.min(samples.length, Math.ceil(decay * SILENT_DECAYS * rate))
}

function addOvertone(
  samples: Float32Array,
  rate: number,
  hertz: number,
  [ratio, level, decay]: Overtone,
  bend: number,
): void {
  if (hertz * ratio > CEILING_HZ) return
  const fade = Math.exp(-1 / (decay * rate))
  // A point turning on a shrinking circle costs far less than a sine for each sample.
  let x = level
  let y = 0
  let cos = 0
  let sin = 0
  const end = whileHeard(samples, rate, decay)
  for (let i = 0; i < end; i++) {
    if (i === 0 || (bend !== 1 && i % BLOCK === 0)) {
      const slide = 1 + (bend - 1) * Math.exp(-i / (BEND_SECONDS * rate))
      const angle = (2 * Math.PI * hertz * ratio * slide) / rate
      cos = Math.cos(angle) * fade
      sin = Math.sin(angle) * fade
    }
    samples[i] = (samples[i] ?? 0) + y
    const turned = x * cos - y * sin
    y = x * sin + y * cos
    x = turned
  }
}

function addBreath(samples: Float32Array, rate: number, hertz: number, breath: Breath): void {
  const rng = new Rng(1)
  const fade = Math.exp(-1 / (breath.decay * rate))
  let level = breath.level
  let tuning = 0
  let low = 0
  let band = 0
  const end = whileHeard(samples, rate, breath.decay)
  for (let i = 0; i < end; i++) {
    if (i % BLOCK === 0) {
      const ratio = breath.to + (breath.from - breath.to) * Math.exp(-i / (breath.decay * rate))
      tuning = 2 * Math.sin((Math.PI * Math.min(hertz * ratio, rate / 7)) / rate)
    }
    low += tuning * band
    band += tuning * (rng.below(2001) / 1000 - 1 - low - BREATH_DAMPING * band)
    samples[i] = (samples[i] ?? 0) + low * BREATH_DAMPING * level
    level *= fade
  }
}

const ease = (part: number): number => part * part * (3 - 2 * part)

function longestDecay({ overtones, breath }: Timbre): number {
  return Math.max(breath?.decay ?? 0, ...overtones.map(([, , decay]) => decay))
}

export function sampleCount(timbre: Timbre, rate: number): number {
  return Math.ceil(longestDecay(timbre) * DECAYS * rate)
}

/** The samples of one note. They start and end at zero, so that it never clicks. */
export function synthesise(
  timbre: Timbre,
  hertz: number,
  rate: number,
  samples = new Float32Array(sampleCount(timbre, rate)),
): Float32Array {
  const { attack, overtones, bend = 1, breath } = timbre
  for (const overtone of overtones) addOvertone(samples, rate, hertz, overtone, bend)
  if (breath) addBreath(samples, rate, hertz, breath)
  const rise = attack * rate
  for (let i = 0; i < rise; i++) samples[i] = (samples[i] ?? 0) * ease(i / rise)
  const last = samples.length - 1
  const release = longestDecay(timbre) * rate
  for (let i = 0; i < release; i++) samples[last - i] = (samples[last - i] ?? 0) * ease(i / release)
  return samples
}

// Runs in a page, where there is Web Audio.

import { createMixer } from '../mixer.ts'
import type { Note } from '../note.ts'

export { Player } from '../player.ts'

const RATE = 24_000
/** In seconds. A new limiter starts closed, and takes a moment to open. */
const LEAD_IN = 0.5

export interface Take {
  readonly effects?: readonly Note[]
  readonly music?: readonly Note[]
  readonly volume?: number
  /** When the effects are stopped, in seconds. */
  readonly stopAt?: number
}

export async function record({ effects = [], music = [], volume = 100, stopAt }: Take) {
  const last = Math.max(0, ...[...effects, ...music].map(({ delay }) => delay)) / 1000
  const seconds = LEAD_IN + last + (music.length > 0 ? 7 : 3)
  const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE)
  const mixer = createMixer(context)
  mixer.effects.setVolume(volume)
  mixer.effects.play(effects, LEAD_IN)
  mixer.music.play(music, LEAD_IN)
  if (stopAt) {
    void context.suspend(LEAD_IN + stopAt).then(() => {
      mixer.effects.stop(0.06)
      return context.resume()
    })
  }
  return (await context.startRendering()).getChannelData(0).subarray(LEAD_IN * RATE)
}

/** The strongest frequency in a tenth of a second, to the nearest semitone from A 440. */
function semitoneAt(samples: Float32Array, second: number): number {
  const part = samples.subarray(second * RATE, (second + 0.1) * RATE)
  const strengths = Array.from({ length: 60 }, (_, place) => {
    const turn = (2 * Math.PI * 440 * 2 ** ((place - 12) / 12)) / RATE
    const sum = (wave: typeof Math.sin) => part.reduce((all, x, i) => all + x * wave(turn * i), 0)
    return Math.hypot(sum(Math.sin), sum(Math.cos))
  })
  return strengths.indexOf(Math.max(...strengths)) - 12
}

export async function measure(take: Take, pitchesAt: readonly number[] = []) {
  const samples = await record(take)
  const heard = (sample: number) => Math.abs(sample) > 0.001
  return {
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    energy: samples.reduce((sum, sample) => sum + sample ** 2, 0) / RATE,
    start: samples.findIndex(heard) / RATE,
    end: samples.findLastIndex(heard) / RATE,
    semitones: pitchesAt.map((second) => semitoneAt(samples, second)),
  }
}

// Runs in a page, where there is Web Audio.

import { HOME_KEY, type Key } from '../key.ts'
import { createMixer } from '../mixer.ts'
import { tuneOf } from '../music.ts'
import { type Note, type Tone, inKey } from '../note.ts'
import type { PieceName } from '../pieces.ts'
import { Player } from '../player.ts'

export { Player, tuneOf }

const RATE = 24_000
/** In seconds. A new limiter starts closed, and takes a moment to open. */
const LEAD_IN = 0.5

export interface Take {
  readonly effects?: readonly Note[]
  readonly /** That of the effects. */
  readonly key?: Key
  readonly music?: readonly Tone[]
  readonly volume?: number
  /** When the effects are stopped, in seconds. */
  readonly stopAt?: number
}

export async function record({
  effects = [],
  key = HOME_KEY,
  music = [],
  volume = 100,
  stopAt,
}: Take) {
  const last = Math.max(0, ...[...effects, ...music].map(({ delay }) => delay)) / 1000
  const seconds = LEAD_IN + last + (music.length > 0 ? 7 : 3)
  const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE)
  const mixer = createMixer(context)
  mixer.effects.setVolume(volume)
  mixer.effects.play(inKey(effects, key), LEAD_IN)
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

function figuresOf(samples: Float32Array, pitchesAt: readonly number[] = []) {
  const heard = (sample: number) => Math.abs(sample) > 0.001
  return {
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    energy: samples.reduce((sum, sample) => sum + sample ** 2, 0) / RATE,
    start: samples.findIndex(heard) / RATE,
    end: samples.findLastIndex(heard) / RATE,
    semitones: pitchesAt.map((second) => semitoneAt(samples, second)),
  }
}

export async function measure(take: Take, pitchesAt?: readonly number[]) {
  return figuresOf(await record(take), pitchesAt)
}

/** Measures a player that is asked for each of these pieces for one beat. Its clock is moved by hand. */
export async function perform(pieces: readonly PieceName[]) {
  const context = new OfflineAudioContext(1, (2 * pieces.length + 7) * RATE, RATE)
  let now = LEAD_IN
  let next = () => {}
  Object.defineProperties(context, { state: { value: 'running' }, currentTime: { get: () => now } })
  const { setTimeout } = window
  const hold = (run: () => void, ms: number) => {
    next = () => {
      now += ms / 1000
      run()
    }
    return 0
  }
  Object.assign(window, { setTimeout: hold })
  const player = new Player(() => context as BaseAudioContext as AudioContext)
  for (const [beat, piece] of pieces.entries()) {
    player.music(tuneOf(piece))
    if (beat > 0) next()
  }
  Object.assign(window, { setTimeout })
  return figuresOf((await context.startRendering()).getChannelData(0))
}

/** The first note that a player gives for a solve once this piece has played, in semitones from A 440. */
export async function ringAfter(piece: PieceName): Promise<number> {
  const context = new OfflineAudioContext(1, RATE, RATE)
  const player = new Player(() => context as BaseAudioContext as AudioContext)
  player.setLevels({ effects: 100, music: 0, muted: false })
  player.music(tuneOf(piece))
  player.music(null)
  player.solved(1)
  return semitoneAt((await context.startRendering()).getChannelData(0), 0)
}

import { type Key, SCALES, hertzOf, nameOf, pitchOf } from '../key.ts'
import type { Tone } from '../note.ts'
import { synthesise } from '../synth.ts'
import { TIMBRES } from '../timbres.ts'

/** What goes into the mixer's limiter, for where there is no Web Audio. */
export function render(tones: readonly Tone[], seconds: number, rate: number): Float32Array {
  const samples = new Float32Array(seconds * rate)
  const known = new Map<string, Float32Array>()
  for (const { timbre, pitch, level, delay } of tones) {
    const one = known.get(timbre + pitch) ?? synthesise(TIMBRES[timbre], hertzOf(pitch), rate)
    known.set(timbre + pitch, one)
    const start = Math.round((delay * rate) / 1000)
    const length = Math.min(one.length, samples.length - start)
    for (let i = 0; i < length; i++) samples[start + i] += one[i] * level
  }
  return samples
}

export const decibelsOf = (samples: Float32Array): number =>
  10 * Math.log10(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length)

/** How much is heard of each of the twelve notes, from C, a quarter of a second at a time. */
function chromaOf(samples: Float32Array, rate: number): number[] {
  const size = rate / 4
  const window = Float32Array.from({ length: size }, (_, i) => Math.sin((Math.PI * i) / size) ** 2)
  const chroma = Array.from({ length: 12 }, () => 0)
  for (let pitch = pitchOf('F2'); pitch < pitchOf('F6'); pitch++) {
    const turn = 2 * Math.cos((2 * Math.PI * hertzOf(pitch)) / rate)
    for (let start = 0; start + size <= samples.length; start += size) {
      let last = 0
      let before = 0
      for (let i = 0; i < size; i++) {
        const next = samples[start + i] * window[i] + turn * last - before
        before = last
        last = next
      }
      chroma[pitch % 12] += Math.sqrt(Math.abs(last ** 2 + before ** 2 - turn * last * before))
    }
  }
  return chroma
}

/** Such as `A# dorian`. */
export const nameKey = ([tonic, mode]: Key): string =>
  `${nameOf(pitchOf(tonic)).slice(0, -1)} ${mode}`

/** A key is heard most in its tonic, then its fifth and third, then the rest of its scale. */
const WEIGHTS = [3, 1, 1.6, 1, 2.2, 1, 1]

/** The best fit among all twelve tonics in every mode. */
export function keyHeard(samples: Float32Array, rate: number): string {
  const chroma = chromaOf(samples, rate)
  const fits = Object.entries(SCALES).flatMap(([mode, scale]) =>
    chroma.map((_, tonic) => ({
      name: nameKey([nameOf(60 + tonic), mode as Key[1]]),
      fit: WEIGHTS.reduce((sum, weight, i) => sum + weight * chroma[(tonic + scale[i]) % 12], 0),
    })),
  )
  return fits.reduce((best, each) => (each.fit > best.fit ? each : best)).name
}

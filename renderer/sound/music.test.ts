import { expect, test } from 'vitest'
import { beatNotes, themeOf } from './music.ts'
import { type Note, hertzOf, stepOf } from './note.ts'
import { PIECES, type PieceName } from './pieces.ts'
import { PIECE_NAMES, UNHURRIED, ZEN, musicNotes } from './testing/takes.ts'
import { TIMBRES } from './timbres.ts'

test.each([
  ['A4', 440],
  ['C4', 261.63],
  ['Bb2', 116.54],
  ['D6', 1174.66],
])('%s is %d Hz', (name, hertz) => {
  expect(hertzOf(stepOf(name))).toBeCloseTo(hertz, 1)
})

test.each(Object.entries(PIECES))('%s is written in whole bars of known notes', (_, { parts }) => {
  for (const [, , score] of parts) {
    for (const bar of score.split('|').slice(0, -1)) {
      const words = bar.trim().split(/\s+/)
      expect(words, bar).toHaveLength(8)
      expect(words.filter((word) => word !== '.' && Number.isNaN(stepOf(word)))).toEqual([])
    }
  }
})

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b))

/** Until every voice is back at its start together. */
const barsIn = (name: PieceName) =>
  PIECES[name].parts
    .map(([, , score]) => Math.max(1, score.split('|').length - 1))
    .reduce((all, bars) => (all * bars) / gcd(all, bars))

/** The unison, thirds, fourth, fifth and sixths, in semitones. */
const CONSONANT = new Set([0, 3, 4, 5, 7, 8, 9])

function clashes(notes: Note[]) {
  const semitones = notes
    .filter(
      ({ timbre, delay }) =>
        delay === 0 && timbre !== 'drum' && TIMBRES[timbre].overtones.length > 0,
    )
    .map(({ step }) => Math.round(12 * Math.log2(hertzOf(step) / 440)))
  return semitones.some((a) => semitones.some((b) => !CONSONANT.has(Math.abs(a - b) % 12)))
}

const strongBeats = (name: PieceName) => Array.from({ length: 2 * barsIn(name) }, (_, i) => 2 * i)

test.each(UNHURRIED)('%s is consonant on every strong beat', (name) => {
  expect(strongBeats(name).filter((beat) => clashes(beatNotes(name, beat)))).toEqual([])
})

test.each<PieceName>(['stately', ...ZEN])('%s does not repeat within twenty minutes', (name) => {
  expect(barsIn(name) * 4 * PIECES[name].beatMs).toBeGreaterThan(20 * 60_000)
})

test('sparse is stately thinned: the same tempo and harmony, with under half of the notes', () => {
  expect(PIECE_NAMES.filter((name) => themeOf(name) === 'stately')).toEqual(['stately', 'sparse'])
  expect(PIECES.sparse.beatMs).toBe(PIECES.stately.beatMs)
  const both = (beat: number) => [...beatNotes('stately', beat), ...beatNotes('sparse', beat)]
  expect(strongBeats('stately').filter((beat) => clashes(both(beat)))).toEqual([])
  for (let beat = 0; beat < 64; beat += 4)
    expect(beatNotes('sparse', beat)[0].step).toBe(beatNotes('stately', beat)[0].step)
  expect(musicNotes('sparse', 64).length).toBeLessThan(musicNotes('stately', 64).length / 2)
})

test.each(ZEN)('%s comes in softly, the first time only', (name) => {
  const [[first], [again]] = [beatNotes(name, 0), beatNotes(name, 4 * barsIn(name))]
  expect(again).toEqual({ ...first, level: expect.closeTo(6 * first.level, 5) })
})

import { expect, test } from 'vitest'
import { CUES, solvedNotes } from './effects.ts'
import { SCALES, hertzOf, pitchOf } from './key.ts'
import { beatNotes, metreOf, rushMood, themeOf } from './music.ts'
import { type Tone, inKey } from './note.ts'
import { PIECES, type PieceName } from './pieces.ts'
import { REGION_TUNES } from './region-pieces.ts'
import { decibelsOf, keyHeard, nameKey, render } from './testing/ear.ts'
import {
  EVERY_SOUND,
  PIECE_NAMES,
  SWAP,
  UNHURRIED,
  ZEN,
  musicNotes,
  notesFor,
  wave,
} from './testing/takes.ts'
import { TIMBRES } from './timbres.ts'

test.each([
  ['A4', 440],
  ['C4', 261.63],
  ['Bb2', 116.54],
  ['D6', 1174.66],
])('%s is %d Hz', (name, hertz) => {
  expect(hertzOf(pitchOf(name))).toBeCloseTo(hertz, 1)
})

function isInKey(name: PieceName, pitch: number): boolean {
  const [tonic, mode] = PIECES[name].key
  return SCALES[mode].some((step) => (pitch - pitchOf(tonic) - step) % 12 === 0)
}

const isPitched = (timbre: Tone['timbre']) =>
  timbre !== 'drum' && TIMBRES[timbre].overtones.length > 0

test.each(PIECE_NAMES)(
  '%s is written in whole bars, and its effects keep to its scale too',
  (name) => {
    const { beats, split } = metreOf(name)
    for (const [timbre, , score] of PIECES[name].parts) {
      const bars = score
        .split('|')
        .slice(0, -1)
        .map((bar) => bar.trim().split(/\s+/))
      expect(bars.filter((bar) => bar.length !== beats * split)).toEqual([])
      const notes = isPitched(timbre) ? bars.flat().filter((word) => word !== '.') : []
      expect(notes.filter((word) => !isInKey(name, pitchOf(word)))).toEqual([])
    }
    const effects = inKey(
      EVERY_SOUND.flatMap(([, notes]) => notes),
      PIECES[name].key,
    )
    expect(effects.filter(({ pitch }) => !isInKey(name, pitch))).toEqual([])
  },
)

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b))

/** Until every voice is back at its start together. */
const barsIn = (name: PieceName) =>
  PIECES[name].parts
    .map(([, , score]) => Math.max(1, score.split('|').length - 1))
    .reduce((all, bars) => (all * bars) / gcd(all, bars))

/** The unison, thirds, fourth, fifth and sixths, in semitones. */
const CONSONANT = new Set([0, 3, 4, 5, 7, 8, 9])

function clashes(notes: Tone[]) {
  const pitches = notes
    .filter(({ timbre, delay }) => delay === 0 && isPitched(timbre))
    .map(({ pitch }) => pitch)
  return pitches.some((a) => pitches.some((b) => !CONSONANT.has(Math.abs(a - b) % 12)))
}

function strongBeats(name: PieceName): number[] {
  const { beats, strong } = metreOf(name)
  return Array.from({ length: barsIn(name) }, (_, bar) =>
    strong.map((beat) => bar * beats + beat),
  ).flat()
}

const RUSH = [0, 1, 2, 3].map((height) => rushMood(height, false) as PieceName)

test.each([...UNHURRIED, ...RUSH, 'rushLast' as const])(
  '%s is consonant on every strong beat',
  (name) => {
    expect(strongBeats(name).filter((beat) => clashes(beatNotes(name, beat)))).toEqual([])
  },
)

test.each<PieceName>(['stately', ...ZEN])('%s does not repeat within twenty minutes', (name) => {
  expect(barsIn(name) * 4 * PIECES[name].beatMs).toBeGreaterThan(20 * 60_000)
})

test('sparse is stately thinned: the same tempo and harmony, with under half of the notes', () => {
  expect(PIECE_NAMES.filter((name) => themeOf(name) === 'stately')).toEqual(['stately', 'sparse'])
  expect(PIECES.sparse.beatMs).toBe(PIECES.stately.beatMs)
  const both = (beat: number) => [...beatNotes('stately', beat), ...beatNotes('sparse', beat)]
  expect(strongBeats('stately').filter((beat) => clashes(both(beat)))).toEqual([])
  for (let beat = 0; beat < 64; beat += 4)
    expect(beatNotes('sparse', beat)[0].pitch).toBe(beatNotes('stately', beat)[0].pitch)
  expect(musicNotes('sparse', 64).length).toBeLessThan(musicNotes('stately', 64).length / 2)
})

test.each(ZEN)('%s comes in softly, the first time only', (name) => {
  const [[first], [again]] = [beatNotes(name, 0), beatNotes(name, 4 * barsIn(name))]
  expect(again).toEqual({ ...first, level: expect.closeTo(6 * first.level, 5) })
})

test.each(REGION_TUNES)(
  '%s outlasts five minutes, and its last moves are quicker and busier',
  (name) => {
    const [easy, tense] = [name, `${name}Tense` as const]
    expect(barsIn(easy) * metreOf(easy).beats * PIECES[easy].beatMs).toBeGreaterThan(5 * 60_000)
    expect(PIECES[tense].beatMs).toBeLessThan(PIECES[easy].beatMs)
    expect(musicNotes(tense, 64).length).toBeGreaterThan(musicNotes(easy, 64).length)
  },
)

test('each region, the duel, Rush and each place in Zen has a key of its own', () => {
  const names: PieceName[] = ['calm', ...REGION_TUNES, 'parley', 'rush0', ...ZEN]
  expect(new Set(names.map((name) => nameKey(PIECES[name].key))).size).toBe(names.length)
})

test('a Rush grows quicker and fuller as it climbs, and each solve rings higher', () => {
  for (const [height, name] of RUSH.slice(1).entries()) {
    expect(PIECES[name].beatMs).toBeLessThan(PIECES[RUSH[height]].beatMs)
    expect(PIECES[name].parts.length).toBeGreaterThan(PIECES[RUSH[height]].parts.length)
  }
  expect([rushMood(9, false), rushMood(0, true)]).toEqual(['rush3', 'rushLast'])
  expect([1, 2, 10, 40].map((streak) => solvedNotes(streak)[0].step)).toEqual([0, 1, 9, 9])
})

test('a fanfare in a minor key is that of its relative major', () => {
  expect(inKey(CUES.best, ['D4', 'minor'])).toEqual(inKey(CUES.best, ['F4', 'major']))
})

const RATE = 6000
const SECONDS = 80
const recorded = (name: PieceName) =>
  render(musicNotes(name, Math.ceil((SECONDS * 1000) / PIECES[name].beatMs)), SECONDS, RATE)

test.each<PieceName>([...REGION_TUNES, 'parley', 'rush2', ...ZEN])(
  '%s is heard in its key, and so are matches over it',
  (name) => {
    const { key } = PIECES[name]
    expect(keyHeard(recorded(name), RATE)).toBe(nameKey(key))
    const combos = [1, 1, 1, 2, 1, 2, 3, 4, 5, 6]
    const matches = notesFor(
      ...combos.flatMap((combo, i) => [SWAP, wave(3, { combo, at: i * 500 })]),
    )
    // Five notes tell the tonic, and major from minor, but not one such mode from another.
    const plain = SCALES[key[1]][2] === 3 ? /minor|dorian|phrygian/ : /major|lydian/
    const [tonic, mode] = keyHeard(render(inKey(matches, key), 6, RATE), RATE).split(' ')
    expect([tonic, mode]).toEqual([nameKey(key).split(' ')[0], expect.stringMatching(plain)])
  },
)

test('the pieces with no clock are about as loud as each other', () => {
  const levels = [...UNHURRIED, 'calm' as const].map((name) => decibelsOf(recorded(name)))
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(2.5)
}, 30_000)

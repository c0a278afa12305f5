import type { Key } from './key.ts'
import { METRES, type Metre, type Part, type Piece, figure, rest } from './score.ts'
import type { TimbreName } from './timbres.ts'

type Voice = readonly [timbre: TimbreName, level: number]

/** A tune in two parts of eight bars, and who plays it. */
export interface Song {
  readonly key: Key
  readonly metre: Metre
  readonly beatMs: number
  readonly chords: { readonly a: string; readonly b: string }
  /** The A part is `head` and then an ending: `open` the first time, and `close` after that. */
  readonly tune: Readonly<Record<'head' | 'open' | 'close' | 'b', string>>
  /** They hand the tune to each other. */
  readonly voices: readonly [lead: Voice, second: Voice]
  // The scores from here on are patterns, for `figure`.
  readonly bass: Part
  readonly backing: readonly Part[]
  /** Joins in for some parts only. */
  readonly descant: Part
  /** What the backing turns to in the last moves. */
  readonly hurry: Part
}

const BARS_PER_PART = 8
/** The last moves are this much quicker. */
const HASTE = 1.12

/** Verses go A A B A. The voices have three and the descant two, so six pass before any comes again. */
export function arrange(theme: string, song: Song): readonly [easy: Piece, tense: Piece] {
  const { key, metre, beatMs, chords, tune, voices, bass, backing, descant, hurry } = song
  const [lead, second] = voices
  const [a, a2, b] = [`${tune.head} ${tune.open}`, `${tune.head} ${tune.close}`, tune.b]
  const _ = rest(BARS_PER_PART, metre)
  const verse = [chords.a, chords.a, chords.b, chords.a].join(' ')
  const follow = ([timbre, level, pattern]: Part): Part => [timbre, level, figure(verse, pattern)]
  const [overA, overB] = [figure(chords.a, descant[2]), figure(chords.b, descant[2])]
  const between = ' .'.repeat(METRES[metre].split - 1)
  const onBeats = (word: string): string => `${word}${between} `.repeat(METRES[metre].beats)
  const heartbeat = `R R${' .'.repeat(METRES[metre].beats * METRES[metre].split - 2)}`
  const common = { theme, key, metre }
  const easy: Part[] = [
    [...lead, [a, a2, _, a2, _, _, b, a2, _, _, b, _].join(' ')],
    [...second, [_, _, b, _, _, a2, _, _, a, _, _, a2].join(' ')],
    ...[bass, ...backing].map(follow),
    [descant[0], descant[1], [_, overA, _, overA, overA, _, overB, _].join(' ')],
  ]
  const tense: Part[] = [
    [...lead, [a, a2, b, a2].join(' ')],
    follow(['drum', 0.06, heartbeat]),
    follow([bass[0], bass[1] * 0.7, onBeats('R')]),
    follow(hurry),
    ['shaker', 0.03, 'F5'],
  ]
  return [
    { ...common, beatMs, parts: easy },
    { ...common, beatMs: Math.round(beatMs / HASTE), parts: tense },
  ]
}

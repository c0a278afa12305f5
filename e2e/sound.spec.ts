import type { Page } from '@playwright/test'
import { beatNotes } from '../renderer/sound/music.ts'
import { arpeggio, delayed } from '../renderer/sound/note.ts'
import { PIECES } from '../renderer/sound/pieces.ts'
import type * as Studio from '../renderer/sound/testing/studio.ts'
import {
  EVERY_SOUND,
  PIECE_NAMES,
  SWAP,
  musicNotes,
  notesFor,
  wave,
  wildestGame,
} from '../renderer/sound/testing/takes.ts'
import { loadModule } from './support/bundle.ts'
import { click, matchingSwaps, readBoard, readFigure, startMode } from './support/play.ts'
import { expect, test } from './support/test.ts'

const openStudio = (page: Page) =>
  loadModule<typeof Studio>(page, 'renderer/sound/testing/studio.ts')

test('sounds rendered offline are neither silent nor clipped', async ({ launch }) => {
  const studio = await openStudio((await launch()).page)
  const measure = (take: Studio.Take, pitchesAt: number[] = []) =>
    studio.evaluate((loaded, args) => loaded.measure(...args), [take, pitchesAt] as const)

  await test.step('each effect is short, and about as loud as the others', async () => {
    for (const [name, effects] of EVERY_SOUND) {
      const { peak, end } = await measure({ effects })
      expect(peak, name).toBeGreaterThan(0.04)
      expect(peak, name).toBeLessThan(0.6)
      expect(end, name).toBeLessThan(2.6)
    }
  })

  await test.step('the music is quieter than a match', async () => {
    const match = await measure({ effects: notesFor(wave(3)) })
    for (const piece of PIECE_NAMES) {
      const { peak } = await measure({ music: musicNotes(piece, 16) })
      expect(peak, piece).toBeGreaterThan(0.04)
      expect(peak, piece).toBeLessThan(match.peak)
    }
  })

  await test.step('the limiter holds the wildest game, and far more', async () => {
    const game = await measure({ effects: wildestGame(), music: musicNotes('tense', 32) })
    expect(game.peak).toBeGreaterThan(0.4)
    expect(game.peak).toBeLessThan(0.95)
    const steps = Array.from({ length: 20 }, (_, step) => step)
    expect((await measure({ effects: arpeggio('glass', steps, 0.5, 0) })).peak).toBeLessThan(0.95)
  })

  await test.step('each wave of a chain is a step up the pentatonic scale', async () => {
    const seconds = Array.from({ length: 20 }, (_, place) => place + 1)
    const waves = seconds.map((combo) => wave(3 + (combo % 4), { combo, at: combo * 1000 }))
    const { semitones } = await measure({ effects: notesFor(SWAP, ...waves) }, seconds)
    const scale = [0, 12, 24, 36].flatMap((octave) => [0, 2, 4, 7, 9].map((step) => octave + step))
    expect(semitones.map((semitone) => semitone - semitones[0])).toEqual(scale)
  })

  await test.step('an effect takes the key of the last piece, though the music is off', async () => {
    const heard = await studio.evaluate(async ({ ringAfter }) => [
      await ringAfter('volcano'),
      await ringAfter('night'),
    ])
    expect(heard).toEqual([-2, -11])
  })

  await test.step('a larger group is a higher note', async () => {
    const picks = [2, 3, 6, 15].map((size, place) => wave(size, { at: place * 1000 }))
    const { semitones } = await measure({ effects: notesFor(...picks) }, [0, 1, 2, 3])
    expect(semitones).toEqual([...new Set(semitones)].toSorted((a, b) => a - b))
  })

  await test.step('a wave sounds fuller the more of the board it takes', async () => {
    let before = 0
    for (const size of [5, 30, 70, 130, 256]) {
      const { energy, peak } = await measure({ effects: notesFor(SWAP, wave(size)) })
      expect(energy, `${size} gems`).toBeGreaterThan(before * 1.1)
      expect(peak).toBeLessThan(0.95)
      before = energy
    }
  })

  await test.step('an event sounds at its time and volume, unless stopped', async () => {
    const effects = notesFor(wave(3, { at: 500 }), wave(3, { at: 2000 }))
    const full = await measure({ effects })
    expect(full.start).toBeCloseTo(0.5, 1)
    expect((await measure({ effects, volume: 50 })).peak).toBeCloseTo(full.peak / 4, 1)
    expect((await measure({ effects, stopAt: 0.6 })).end).toBeLessThan(0.7)
  })
})

test('the audio device is opened on first use, and sleeps when nothing sounds', async ({
  launch,
}) => {
  const studio = await openStudio((await launch()).page)
  const rig = await studio.evaluateHandle(({ Player, tuneOf }) => {
    const contexts: AudioContext[] = []
    return {
      contexts,
      calm: tuneOf('calm'),
      player: new Player(() => (contexts[contexts.length] = new AudioContext())),
    }
  })
  const states = () => rig.evaluate(({ contexts }) => contexts.map(({ state }) => state))
  const mute = (muted: boolean) =>
    rig.evaluate(({ player }, on) => player.setLevels({ effects: 1, music: 1, muted: on }), muted)

  await mute(true)
  await rig.evaluate(({ player, calm }) => {
    player.cue('select')
    player.music(calm)
  })
  expect(await states()).toEqual([])
  await mute(false)
  await expect.poll(states).toEqual(['running'])
  await mute(true)
  await expect.poll(states).toEqual(['suspended'])

  await rig.evaluate(({ player }) => player.music(null))
  await mute(false)
  await rig.evaluate(({ player }) => player.cue('record'))
  await expect.poll(states).toEqual(['running'])
  await expect.poll(states).toEqual(['suspended'])
})

test('a piece takes over at the same beat from one on its theme, and no note is cut', async ({
  launch,
}) => {
  const studio = await openStudio((await launch()).page)
  const moods = ['stately', 'sparse', 'stately', 'stately', 'sparse', 'calm', 'stately'] as const
  const beats = [0, 1, 2, 3, 4, 0, 0]
  let at = 0
  const music = moods.flatMap((piece, i) => {
    const notes = delayed(beatNotes(piece, beats[i]), at)
    at += PIECES[piece].beatMs
    return notes
  })
  const written = await studio.evaluate((loaded, take) => loaded.measure(take), { music })
  const played = await studio.evaluate((loaded, each) => loaded.perform(each), moods)
  expect(played.energy / written.energy).toBeCloseTo(1, 2)
  expect(played.end - played.start).toBeCloseTo(written.end - written.start, 1)
})

test('with no audio device a game plays on in silence', async ({ launch }) => {
  const { page } = await launch()
  const attempts = await page.evaluateHandle(() => {
    const made = { count: 0 }
    window.AudioContext = new Proxy(AudioContext, {
      construct() {
        made.count++
        throw new DOMException('There is no audio device', 'NotSupportedError')
      },
    })
    return made
  })
  await startMode(page, 'Blitz')
  await click(page, matchingSwaps(await readBoard(page))[0])
  await expect.poll(() => readFigure(page)).toBeGreaterThan(0)
  expect(await attempts.jsonValue()).toEqual({ count: 1 })
})

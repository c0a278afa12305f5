// Files start in the order of their names, and this one takes minutes, much of them waiting.
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { newDeal } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { MODES, MODE_IDS } from 'gemfall-core/internal/rules'
import { copyOfLevel } from 'gemfall-core/internal/workshop'
import { root } from '../build/project.mjs'
import { playedGame, putGame, replayText } from '../electron/storage/testing/games.ts'
import type { App } from './support/app.ts'
import { wonLevel } from './support/levels.ts'
import { decidedDuel } from './support/past-duels.ts'
import { putSettings } from './support/settings.ts'
import { openStorage } from './support/storage.ts'
import { expect, test } from './support/test.ts'
import { type Device, type Sight, walkerIn } from './support/walker.ts'

const SIZES = [
  [480, 400],
  [1100, 720],
] as const
const DEVICES = ['keys', 'pad'] as const
/** After this many presses that find nothing new, the crawl is going in circles. */
const MOST_IDLE_PRESSES = 15

/** Games of each mode and a level by two players, a friend's replay, and a damaged file for a lasting notice. */
async function furnish(folder: string) {
  const solo = MODE_IDS.filter((mode) => !MODES[mode].hasSides)
  const small = solo.map((mode) => {
    const side = Math.max(6, MODES[mode].limits.cols.min)
    return [mode, newDeal(mode, 0, { cols: side, rows: side }).options]
  })
  const options = Object.fromEntries(small)
  const storage = openStorage(folder)
  for (const name of ['Bo', 'Ada']) {
    await storage.calls.playAs(name)
    await storage.calls.keepSentLevel(copyOfLevel(journeyLevel(1), 'Moat', []))
  }
  await storage.flush()
  putGame(folder, wonLevel(1, 'Bo'))
  await putSettings(folder, { options, reducedMotion: true, muted: true })
  for (const [index, mode] of [...solo, ...solo].entries()) {
    const deal = newDeal(mode, index, options[mode])
    putGame(folder, playedGame(index, { deal, name: index === 0 ? 'Bo' : 'Ada' }))
  }
  // A win would earn an achievement, whose notice would lie over the other.
  putGame(folder, decidedDuel(50, { bot: 1 }, 'lost'))
  writeFileSync(join(folder, 'friend.gemfall'), replayText(playedGame(99, { name: 'Cy' })))
  writeFileSync(join(folder, 'games/spoilt.gemfall'), '[]')
}

/** Stands in for what lies outside the page, so that every button can be pressed. */
function fenceIn({ electron, folder }: App) {
  return electron.evaluateHandle(
    ({ app, dialog, BrowserWindow }, [opened, saved]) => {
      const quit = app.quit.bind(app)
      app.quit = () => {}
      BrowserWindow.getAllWindows()[0].setFullScreen = () => {}
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [opened] })
      dialog.showSaveDialog = async () => ({ canceled: false, filePath: saved })
      return () => void (app.quit = quit)
    },
    [join(folder, 'friend.gemfall'), join(folder, 'saved')],
  )
}

/** A kind of control, or `null` for Back. */
type Way = string | null

const idOf = ({ place, kinds }: Sight) => [place, ...kinds.toSorted()].join('|')

/** What has been seen, and where each press led the last time. */
class Chart {
  readonly sights = new Map<string, Sight>()
  readonly #leads = new Map<string, Map<Way, string>>()

  /** Says whether that was the first such press. */
  note(from: Sight, way: Way, to: Sight): boolean {
    const leads = this.#leads.get(from.place) ?? new Map<Way, string>()
    const fresh = !leads.has(way)
    this.#leads.set(from.place, leads.set(way, idOf(to)))
    return fresh
  }

  /** The first press on the shortest way to something that has not been pressed. */
  next(here: Sight): Way | undefined {
    const first = new Map<string, Way | undefined>([[idOf(here), undefined]])
    for (const [id, start] of first) {
      const { place, kinds } = this.sights.get(id)!
      // The first control is mostly the way out.
      const ways = [...kinds.slice(1), ...kinds.slice(0, 1), null]
      const fresh = ways.find((way) => !this.#leads.get(place)?.has(way))
      if (fresh !== undefined) return start === undefined ? fresh : start
      for (const way of ways) {
        const to = this.#leads.get(place)?.get(way)
        if (to && !first.has(to)) first.set(to, start === undefined ? way : start)
      }
    }
    return undefined
  }
}

test('every control of every screen is reached by arrows alone and by gamepad alone', async ({
  launch,
  folder,
}) => {
  test.setTimeout(15 * 60_000)
  await furnish(folder)
  const app = await launch()
  await expect(app.notice('spoilt.gemfall')).toHaveCount(1)
  const unfence = await fenceIn(app)
  let walker = await walkerIn(app.page)
  const chart = new Chart()
  const faults = new Set<string>()
  const sizes = [...SIZES]
  const walked = new Set<string>()

  const arrive = async (sight: Sight) => {
    chart.sights.set(idOf(sight), sight)
    const before = walked.size
    for (const kind of sight.kinds) walked.add(`${sight.place}|${kind}`)
    if (walked.size === before) return
    // Back and forth, so that the window is resized only once.
    for (const [index, [width, height]] of sizes.reverse().entries()) {
      const device = DEVICES[index]
      await app.resize(width, height)
      for (const fault of await walker.evaluate((each, by) => each.walk(by), device))
        faults.add(`${sight.place}, ${width}×${height}, ${device}: ${fault}`)
    }
  }

  let presses = 0

  /** Goes on until it knows no way to anything new, and says whether it found anything. */
  const crawl = async (): Promise<boolean> => {
    let here = await walker.evaluate((each) => each.settle())
    let found = false
    await arrive(here)
    for (let idle = 0; idle < MOST_IDLE_PRESSES; idle++) {
      const way = chart.next(here)
      if (way === undefined) break
      const device: Device = DEVICES[presses++ % DEVICES.length]
      const { wrong, sight } = await walker.evaluate(
        async (each, step) => {
          each.playBlind(step.device)
          return {
            wrong: await each.use(step.device, step.way),
            sight: await each.settle(step.place),
          }
        },
        { device, way, place: here.place },
      )
      for (const fault of wrong ?? []) faults.add(`${here.place}, ${device}: ${fault}`)
      await arrive(sight)
      // The last press may have led on late. One that was not made is still to be made.
      if (wrong && chart.note(here, way, sight)) [found, idle] = [true, 0]
      here = sight
    }
    return found
  }

  try {
    // One button can lead to different places, as End game does in practice, so the way may be lost.
    while (await crawl()) {
      await app.page.reload()
      await app.page.locator('main').waitFor()
      walker = await walkerIn(app.page)
    }
  } finally {
    await unfence.evaluate((restore) => restore())
  }

  expect([...faults]).toEqual([])
  const visited = Array.from(chart.sights.values(), ({ screen }) => screen)
  const missed = readdirSync(join(root, 'renderer/screens')).filter(
    (name) => !visited.includes(name),
  )
  expect(missed, 'screens that no press led to').toEqual([])
})

import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { newDeal } from 'gemfall-core/internal/game'
import { MODE_IDS } from 'gemfall-core/internal/rules'
import { root } from '../build/project.mjs'
import { playedGame, putGame, replayText } from '../electron/storage/testing/games.ts'
import type { App } from './support/app.ts'
import { putSettings } from './support/settings.ts'
import { expect, test } from './support/test.ts'
import { type Device, type Sight, walkerIn } from './support/walker.ts'

const SIZES = [
  [480, 400],
  [1100, 720],
] as const
const DEVICES = ['keys', 'pad'] as const
/** A way that keeps leading somewhere else is given up. */
const MOST_DETOURS = 12

/** Games of each mode by two players, a friend's replay, and a damaged file for a lasting notice. */
async function furnish(folder: string) {
  const small = MODE_IDS.map((mode) => [mode, newDeal(mode, 0, { cols: 6, rows: 6 }).options])
  const options = Object.fromEntries(small)
  await putSettings(folder, { options, reducedMotion: true, muted: true })
  for (const [index, mode] of [...MODE_IDS, ...MODE_IDS].entries()) {
    const deal = newDeal(mode, index, options[mode])
    putGame(folder, playedGame(index, { deal, name: index === 0 ? 'Bo' : 'Ada' }))
  }
  writeFileSync(join(folder, 'friend.gemfall'), replayText(playedGame(99, { name: 'Cy' })))
  writeFileSync(join(folder, 'scores.json'), '{')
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
  readonly #tried = new Set<string>()
  readonly #detours = new Map<string, number>()

  note(from: Sight, way: Way, to: Sight) {
    const leads = this.#leads.get(from.place) ?? new Map<Way, string>()
    const key = `${from.place}|${way}`
    if (leads.has(way) && leads.get(way) !== idOf(to))
      this.#detours.set(key, (this.#detours.get(key) ?? 0) + 1)
    this.#leads.set(from.place, leads.set(way, idOf(to)))
    this.#tried.add(key)
  }

  /** The first press on the shortest way to something that has not been pressed. */
  next(here: Sight): Way | undefined {
    const first = new Map<string, Way | undefined>([[idOf(here), undefined]])
    for (const [id, start] of first) {
      const { place, kinds } = this.sights.get(id)!
      // The first control is mostly the way out.
      const ways = [...kinds.slice(1), ...kinds.slice(0, 1), null]
      const fresh = ways.find((way) => !this.#tried.has(`${place}|${way}`))
      if (fresh !== undefined) return start === undefined ? fresh : start
      for (const way of ways) {
        const to = this.#leads.get(place)?.get(way)
        const sure = (this.#detours.get(`${place}|${way}`) ?? 0) < MOST_DETOURS
        if (to && sure && !first.has(to)) first.set(to, start === undefined ? way : start)
      }
    }
    return undefined
  }
}

test('every control of every screen is reached by arrows alone and by gamepad alone', async ({
  launch,
  folder,
}) => {
  test.setTimeout(300_000)
  await furnish(folder)
  const app = await launch()
  const unfence = await fenceIn(app)
  const walker = await walkerIn(app.page)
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

  try {
    let here = await walker.evaluate((each) => each.settle())
    await arrive(here)
    for (let way = chart.next(here), turn = 0; way !== undefined; way = chart.next(here), turn++) {
      const device: Device = DEVICES[turn % DEVICES.length]
      const { wrong, sight } = await walker.evaluate(
        async (each, step) => {
          each.playBlind(step.device)
          return { wrong: await each.use(step.device, step.way), sight: await each.settle() }
        },
        { device, way },
      )
      for (const fault of wrong) faults.add(`${here.place}, ${device}: ${fault}`)
      await arrive(sight)
      chart.note(here, way, sight)
      here = sight
    }
    // The notice was there on every screen, so each walk had its button to reach.
    await expect(app.page.getByRole('alert').first()).toContainText('scores.json')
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

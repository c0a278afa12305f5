import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { withDisplay } from '../setup/display.mjs'
import { MeasuredApp, inFolder } from './app/measured-app.ts'
import { press, timeFrom } from './app/player.ts'
import { median } from './median.ts'
import { storeGames } from './past-games.ts'

const GAMES = 10_000
const ROUNDS = 9
const MOST_SLOWDOWN = 1.2
/** About how long a player looks at the menu before choosing. */
const GLANCE_MS = 1500

async function inApp<T>(folder: string, work: (running: MeasuredApp) => Promise<T>): Promise<T> {
  const running = await MeasuredApp.launch('gemfall', folder)
  try {
    return await work(running)
  } finally {
    await running.app.close()
  }
}

/** Records opens on the page that was left, so one launch chooses it and the next is timed. */
async function timeToOpen(folder: string, name: string): Promise<string> {
  const shown = `.${name.toLowerCase()} .page-body .card`
  await inApp(folder, async ({ page }) => {
    await press(page, 'Records')
    await press(page, name)
    await page.locator(shown).first().waitFor()
  })
  return inApp(folder, async ({ page }) => {
    await delay(GLANCE_MS)
    return (await timeFrom(page, 'main button:text-is("Records")', shown)).toFixed(0)
  })
}

async function compare(none: string, many: string, count: number): Promise<void> {
  // The page that Records opens on is a player's own.
  for (const folder of [none, many])
    await inApp(folder, ({ page }) => page.evaluate('gemfall.call("playAs", "Ada")'))
  storeGames(join(many, 'gemfall', 'games'), count)
  const rebuildMs = await inApp(many, async ({ page }) => {
    const start = performance.now()
    await page.evaluate('gemfall.call("scoreTables")')
    return performance.now() - start
  })
  console.log(`Making the index of ${count} games, once: ${(rebuildMs / 1000).toFixed(1)} s`)

  const launchMs = (folder: string): Promise<number> => inApp(folder, async (app) => app.launchMs)
  await launchMs(none)
  const pairs: [number, number][] = []
  while (pairs.length < ROUNDS) pairs.push([await launchMs(none), await launchMs(many)])
  const [without, withAll] = [median(pairs.map(([ms]) => ms)), median(pairs.map(([, ms]) => ms))]
  console.log(
    `Launch with ${count} games: ${withAll} ms; with none: ${without} ms;` +
      ` ratio ${(withAll / without).toFixed(2)} (at most ${MOST_SLOWDOWN})`,
  )

  for (const screen of ['History', 'Statistics']) {
    const open = (folder: string): Promise<string> => timeToOpen(folder, screen)
    console.log(`Opening ${screen}: ${await open(many)} ms; with none: ${await open(none)} ms`)
  }
}

/** `npm run bench history [GAMES]` */
export async function run(args: string[]): Promise<void> {
  const count = Number(args[0] ?? GAMES)
  if (!Number.isInteger(count) || count < 1) throw new Error(`${args[0]} is not a number of games`)
  await withDisplay(() => inFolder((none) => inFolder((many) => compare(none, many, count))))
}

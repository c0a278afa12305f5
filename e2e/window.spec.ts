import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { goldenText } from 'gemfall-core/internal/testing'
import { findOnPath } from '../electron/cli/runtime.mjs'
import { NATIVE_TEXT } from '../electron/shared/native-text.ts'
import { Disk } from '../electron/storage/files/disk.ts'
import { KeptWindow } from '../electron/storage/window-state.ts'
import { de } from '../renderer/text/de/index.ts'
import type { App } from './support/app.ts'
import { call, chooseInMenu, spawnApp } from './support/main-process.ts'
import { expect, test } from './support/test.ts'
import * as play from './support/play.ts'

const FULLSCREEN_KEY = process.platform === 'darwin' ? 'Control+Meta+f' : 'F11'

const stateOf = ({ electron }: App) =>
  electron.evaluate(({ BrowserWindow, screen }) => {
    const [window] = BrowserWindow.getAllWindows()
    const { workArea } = screen.getPrimaryDisplay()
    const [maximised, fullscreen] = [window.isMaximized(), window.isFullScreen()]
    return { bounds: window.getBounds(), maximised, fullscreen, workArea }
  })

/** As the title bar's button does. On X11 that is the window manager's doing, and not Electron's. */
async function pressMaximise({ electron }: App) {
  if (process.platform === 'linux') {
    execFileSync('wmctrl', ['-r', 'Gemfall', '-b', 'toggle,maximized_vert,maximized_horz'])
  } else {
    await electron.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows()
      if (window.isMaximized()) window.unmaximize()
      else window.maximize()
    })
  }
}

test('size and place outlast maximising, fullscreen and restarts', async ({ launch, folder }) => {
  const bounds = { x: 120, y: 90, width: 700, height: 560 }
  const expectState = async (app: App, maximised: boolean, fullscreen: boolean) => {
    const kept = async () => (await KeptWindow.open(new Disk(folder))).value
    await expect.poll(kept).toEqual({ bounds, maximised, fullscreen })
    await expect.poll(() => stateOf(app)).toMatchObject(fullscreen ? { fullscreen } : { maximised })
  }
  const first = await launch()
  await first.electron.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to),
    bounds,
  )
  await expectState(first, false, false)
  await pressMaximise(first)
  await expectState(first, true, false)
  await first.close()

  const second = await launch()
  await expectState(second, true, false)
  await second.page.keyboard.press(FULLSCREEN_KEY)
  await expectState(second, true, true)
  await second.close()

  const third = await launch()
  await expect.poll(() => third.fillsScreen()).toBe(true)
  await third.button('Settings').click()
  await third.page.getByRole('checkbox', { name: 'Fullscreen', checked: true }).click()
  await expectState(third, true, false)
  await pressMaximise(third)
  await expect.poll(() => stateOf(third)).toMatchObject({ bounds, maximised: false })
})

test('a window whose screen has gone opens on one that is there', async ({ launch, folder }) => {
  const bounds = { x: 30_000, y: -9000, width: 100, height: 100 }
  const state = { formatVersion: 1, bounds, maximised: false, fullscreen: false }
  writeFileSync(join(folder, 'window.json'), JSON.stringify(state))
  const app = await launch()
  const { bounds: now, workArea } = await stateOf(app)
  expect(now.y).toBeGreaterThanOrEqual(workArea.y)
  expect(now.x + now.width).toBeLessThanOrEqual(workArea.x + workArea.width)
  await expect.poll(() => app.page.evaluate(() => [innerWidth, innerHeight])).toEqual([480, 400])
})

test('a second launch hands over a file of any name, as a path or an address', async ({
  launch,
  folder,
}) => {
  const { page } = await launch()
  const file = join(folder, 'Zoë’s 好 game.gemfall')
  writeFileSync(file, goldenText('collapse-open'))
  for (const word of [file, pathToFileURL(file).href]) {
    const second = await spawnApp(folder, [word])
    try {
      await expect.poll(() => second.exitCode).toBe(0)
    } finally {
      second.kill()
    }
    await expect(page.getByRole('dialog')).toContainText('Verified')
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }
})

test('a real F11 toggles fullscreen once, and the menu works in the chosen language', async ({
  launch,
}) => {
  const app = await launch()
  await app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    const changes: boolean[] = []
    window.on('enter-full-screen', () => changes.push(true))
    window.on('leave-full-screen', () => changes.push(false))
    Object.assign(globalThis, { changes })
  })
  for (const on of [true, false]) {
    // Where xdotool is missing, the key enters at the web contents instead of at the display.
    if (process.platform === 'linux' && findOnPath('xdotool'))
      execFileSync('xdotool', ['key', 'F11'])
    else {
      await app.electron.evaluate(({ BrowserWindow }) => {
        const mac = process.platform === 'darwin'
        BrowserWindow.getAllWindows()[0].webContents.sendInputEvent({
          type: 'keyDown',
          keyCode: mac ? 'f' : 'F11',
          modifiers: mac ? ['control', 'meta'] : [],
        })
      })
    }
    await expect.poll(() => app.fillsScreen()).toBe(on)
  }

  await app.button('Settings').click()
  await app.page.locator('.languages').getByText('Deutsch').click()
  await chooseInMenu(app, NATIVE_TEXT.de.scores)
  await expect(app.page.locator('nav [aria-current="page"]')).toHaveText(de.menu.scores)
  expect(await app.electron.evaluate('changes')).toEqual([true, false])
})

/** Chromium writes its log some events at a time, and may quit before it has written the rest. */
function requestsIn(log: string): (string | undefined)[] {
  const text = readFileSync(log, 'utf8')
  const end = text.lastIndexOf('},\n') + 1
  if (!text.slice(0, end).includes('"events"')) return []
  const { constants, events } = JSON.parse(`${text.slice(0, end)}]}`)
  const kinds = ['URL_REQUEST_START_JOB', 'HOST_RESOLVER_MANAGER_REQUEST', 'SOCKET_ALIVE']
  const types = kinds.map((kind) => constants.logEventTypes[kind])
  expect(types).not.toContain(undefined)
  return events.filter(({ type }) => types.includes(type)).map(({ params }) => params?.url)
}

test('the app asks nothing of the network, and its page cannot', async ({ launch, folder }) => {
  let connections = 0
  const server = createServer((_request, response) => response.end()).unref()
  await once(server.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const log = join(folder, 'net.json')
  const app = await launch({ args: [`--log-net-log=${log}`] })
  await play.whoPlays(app.page).click()
  await app.page.getByRole('textbox', { name: 'Name' }).fill('A mispelt naem')
  await play.answer(app.page, 'OK')
  await play.notBusy(app.page)
  await play.startMode(app.page, 'Blitz')
  // The test's own requests push the log out, and must be the first in it.
  const askAndRead = async () => {
    await app.electron.evaluate(({ net }, address) => net.fetch(address).then(String, String), url)
    return requestsIn(log)
  }
  await expect.poll(askAndRead).toContain(url)
  expect(requestsIn(log)[0]).toBe(url)

  const tried = await app.page.evaluate(async (address) => {
    const fetched = (from: string) =>
      fetch(from).then(
        ({ ok }) => ok,
        () => false,
      )
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = 1' }),
    )
    return {
      own: await fetched('/index.html'),
      outside: await fetched('/..%2felectron/main.js'),
      network: await fetched(address),
      window: open(address),
      inlineScript: 'ran' in window,
      node: 'require' in window,
    }
  }, url)
  expect(tried).toEqual({
    own: true,
    outside: false,
    network: false,
    window: null,
    inlineScript: false,
    node: false,
  })
  await expect(call(app, 'loadGame', '../settings')).rejects.toThrow(/Refused loadGame/)

  const fromAnotherWindow = await app.electron.evaluate(async ({ BrowserWindow, app: main }) => {
    const webPreferences = { preload: `${main.getAppPath()}/dist/electron/preload.cjs` }
    const other = new BrowserWindow({ show: false, webPreferences })
    await other.loadURL('data:text/html,')
    return other.webContents.executeJavaScript('gemfall.call("history").catch(String)')
  })
  expect(fromAnotherWindow).toMatch(/Refused a call from outside/)
  expect(connections).toBe(0)
  server.close()
  // The page reports each thing that it was refused.
  app.errors.length = 0
})

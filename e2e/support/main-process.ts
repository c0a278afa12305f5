import { type ChildProcess, spawn } from 'node:child_process'
import { expect } from '@playwright/test'
import { root } from '../../build/project.mjs'
import { findElectron, sandboxArgs } from '../../electron/cli/runtime.mjs'
import type { Bridge, Calls } from '../../electron/shared/contract.ts'
import type { App } from './app.ts'

/** Asks main what the page would ask. */
export function call<Name extends keyof Calls>(
  { page }: Pick<App, 'page'>,
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  return page.evaluate(
    (sent) => (window as unknown as { gemfall: Bridge }).gemfall.call(sent.name, ...sent.args),
    { name, args } as { name: never; args: never },
  )
}

/** As `kill -9` does. */
export async function kill(app: App) {
  // On Windows, the process that Playwright knows is only a shell around the app.
  process.kill(await app.electron.evaluate(() => process.pid), 'SIGKILL')
  await app.exited
}

/** Starts the app as a person would, with nothing attached to it. */
export async function spawnApp(
  folder: string,
  args: string[] = [],
  cwd?: string,
): Promise<ChildProcess> {
  const line = [root, ...sandboxArgs(), `--user-data-dir=${folder}`, ...args]
  return spawn(await findElectron(), line, { cwd, stdio: 'ignore' })
}

/** The system's file dialogs are out of a test's reach, so this stands in for the person at them. */
export async function chooseFile({ electron }: App, path: string) {
  await electron.evaluate(({ dialog }, chosen) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] })
    // Saving into a folder takes the name that the app offers.
    dialog.showSaveDialog = async (...args: unknown[]) => {
      const { defaultPath } = args.at(-1) as { defaultPath: string }
      const name = /[\\/]$/.test(chosen) ? defaultPath.split(/[\\/]/).at(-1) : ''
      return { canceled: false, filePath: chosen + name }
    }
  }, path)
}

/** Picks an item of the native menu, once it is there: a new language brings a new menu. */
export async function chooseInMenu({ electron }: App, label: string) {
  const choose = () =>
    electron.evaluate(({ Menu }, wanted) => {
      const items = (menu?: Electron.Menu | null): Electron.MenuItem[] =>
        menu?.items.flatMap((item) => [item, ...items(item.submenu)]) ?? []
      const item = items(Menu.getApplicationMenu()).find(
        (each) => each.label.replace('&', '') === wanted.replace('&', ''),
      )
      item?.click()
      return item !== undefined
    }, label)
  await expect.poll(choose).toBe(true)
}

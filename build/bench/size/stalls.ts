import { setTimeout as delay } from 'node:timers/promises'
import type { MeasuredApp } from '../app/measured-app.ts'

/** For what a launch or a piece of work sets off to end. */
export const SETTLE_MS = 2000

/** The longest that each thread went without running a timer, in milliseconds. Either stops the window. */
export interface Stalls {
  readonly main: number
  /** Main's longest, less its waits for a core: other work on the machine disturbs this least. */
  readonly unhindered: number
  readonly page: number
}

/** This runs in the process that it watches. */
function watch(): { longest: number } {
  const seen = { longest: 0 }
  let last = performance.now()
  setInterval(() => {
    const now = performance.now()
    seen.longest = Math.max(seen.longest, now - last)
    last = now
  }, 4)
  return seen
}

/** The same for main, by a clock that stops while its thread waits for a core. */
function watchUnhindered(): { longest: number } {
  const { readFileSync } = process.getBuiltinModule('node:fs')
  const seen = { longest: 0 }
  let last: number | undefined
  setInterval(() => {
    const waited = Number(readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[1])
    const now = performance.now() - waited / 1e6
    seen.longest = Math.max(seen.longest, now - (last ?? now))
    last = now
  }, 4)
  return seen
}

export async function stallsDuring(
  running: MeasuredApp,
  work: () => Promise<void>,
): Promise<Stalls> {
  await delay(SETTLE_MS)
  const main = await running.app.evaluateHandle(watch)
  const unhindered = await running.app.evaluateHandle(watchUnhindered)
  const page = await running.page.evaluateHandle(watch)
  await work()
  await delay(SETTLE_MS)
  return {
    main: await main.evaluate(({ longest }) => longest),
    unhindered: await unhindered.evaluate(({ longest }) => longest),
    page: await page.evaluate(({ longest }) => longest),
  }
}

export function describeStalls({ main, unhindered, page }: Stalls): string {
  return `main ${main.toFixed(0)} ms (${unhindered.toFixed(0)} unhindered), page ${page.toFixed(0)} ms`
}

/** Stands in for the person at the system's file dialog. */
export async function chooseFile({ app }: MeasuredApp, path: string): Promise<void> {
  await app.evaluate(({ dialog }, chosen) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [chosen] })
  }, path)
}

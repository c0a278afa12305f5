import { withDisplay } from '../setup/display.mjs'
import type { Line } from './app/measures.ts'

/** Measures the built app. `names` may pick some of the measures, to run those alone. */
export async function printMeasures(
  measures: Record<string, () => Line[] | Promise<Line[]>>,
  names: readonly string[],
): Promise<void> {
  if (process.platform !== 'linux') {
    console.log('The app is measured through /proc, so on Linux only.')
    return
  }
  await withDisplay(async () => {
    for (const [name, measure] of Object.entries(measures)) {
      if (names.length > 0 && !names.includes(name)) continue
      for (const [what, measured, goal] of await measure()) {
        console.log(`${what.padEnd(38)} ${measured.padEnd(56)} goal ${goal}`)
      }
    }
  })
}

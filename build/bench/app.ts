import { withDisplay } from '../display.mjs'
import { frames, hint, idle, launch, memory, response, script } from './app/measures.ts'

const MEASURES = { launch, memory, frames, response, hint, idle, script }

/** Measures the built app. `args` may name some of the measures, to run those alone. */
export async function run(args: string[]): Promise<void> {
  if (process.platform !== 'linux') {
    console.log('The app is measured through /proc, so on Linux only.')
    return
  }
  await withDisplay(async () => {
    for (const [name, measure] of Object.entries(MEASURES)) {
      if (args.length > 0 && !args.includes(name)) continue
      for (const [what, measured, goal] of await measure()) {
        console.log(`${what.padEnd(38)} ${measured.padEnd(56)} goal ${goal}`)
      }
    }
  })
}

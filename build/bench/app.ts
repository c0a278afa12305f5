import { frames, hint, idle, launch, memory, response, script } from './app/measures.ts'
import { printMeasures } from './print-measures.ts'

export function run(args: string[]): Promise<void> {
  return printMeasures({ launch, memory, frames, response, hint, idle, script }, args)
}

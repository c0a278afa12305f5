import { frames, hint, idle, launch, memory, menu, response, script } from './app/measures.ts'
import { printMeasures } from './print-measures.ts'

export function run(args: string[]): Promise<void> {
  return printMeasures({ launch, memory, frames, response, hint, menu, idle, script }, args)
}

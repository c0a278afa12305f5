import { printMeasures } from './print-measures.ts'
import { copy } from './size/copying.ts'
import { open } from './size/opening.ts'
import { restore } from './size/restoring.ts'
import { save } from './size/saving.ts'

/** Very long games and very large folders. */
export function run(args: string[]): Promise<void> {
  return printMeasures({ save, open, restore, copy }, args)
}

import * as v from 'valibot'
import { type Targets, byMedal, doRise } from 'gemfall-core/internal/engine'
import { WholeSchema } from 'gemfall-core/internal/formats'
import type { Disk } from './files/disk.ts'
import { parseJson, parseOrNull } from './files/json.ts'
import { readText } from './files/read-text.ts'
import { writeWhole } from './files/write-file.ts'

const FOLDER = 'targets'
const MAX_BYTES = 1000

/** It names a file. */
export const TargetsKeySchema = v.pipe(v.string(), v.regex(/^[a-zA-Z0-9-]{1,100}$/))
export const TargetsSchema = v.pipe(v.object(byMedal(() => WholeSchema)), v.check(doRise))

/**
 * The medal targets that took seconds to work out, a small file for each set of options. The bots can
 * always work them out again, so one that cannot be read or written is no news to the player.
 */
export class KnownTargets {
  readonly #disk: Disk

  constructor(disk: Disk) {
    this.#disk = disk
  }

  get(key: string): Targets | null {
    const text = readText(this.#pathOf(key), MAX_BYTES)
    return text.ok ? parseOrNull(TargetsSchema, parseJson(text.value)) : null
  }

  async keep(key: string, targets: Targets): Promise<void> {
    await writeWhole(this.#pathOf(key), JSON.stringify(targets), false).catch(() => {})
  }

  #pathOf(key: string): string {
    return this.#disk.path(`${FOLDER}/${key}.json`)
  }
}

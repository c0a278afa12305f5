import * as v from 'valibot'
import type { Disk } from './files/disk.ts'
import { parseOrNull } from './files/json.ts'
import { COMPUTER, type Choices, SETTINGS_KIND, choices, valuesOf } from './kinds/choices.ts'
import { Collection } from './records/collection.ts'

const OLD_FILE = 'window.json'

const PlaceSchema = v.pipe(v.number(), v.integer(), v.minValue(-1e6), v.maxValue(1e6))
const LengthSchema = v.pipe(PlaceSchema, v.minValue(1))

const WindowStateSchema = v.object({
  bounds: v.object({ x: PlaceSchema, y: PlaceSchema, width: LengthSchema, height: LengthSchema }),
  maximised: v.boolean(),
  fullscreen: v.boolean(),
})

export type WindowState = v.InferOutput<typeof WindowStateSchema>

/** The window's place, which is one of the computer's settings. */
export class KeptWindow {
  readonly settings: Collection<Choices>

  private constructor(disk: Disk) {
    this.settings = new Collection(disk, SETTINGS_KIND)
  }

  static async open(disk: Disk): Promise<KeptWindow> {
    const kept = new KeptWindow(disk)
    await kept.settings.refresh()
    if (!disk.isMissing(OLD_FILE)) await kept.#upgrade(disk)
    return kept
  }

  /** All of the computer's settings, unchecked. */
  get chosen(): Record<string, unknown> {
    return valuesOf(this.settings.get(COMPUTER))
  }

  get value(): WindowState | null {
    return parseOrNull(WindowStateSchema, this.chosen.window)
  }

  async set(window: WindowState): Promise<boolean> {
    const { settings } = this
    return (await settings.keep(choices(COMPUTER, settings.nextOrder(), { window }))).stored
  }

  async #upgrade(disk: Disk): Promise<void> {
    const files = new (await import('./older/old-files.ts')).OldFiles(disk)
    let stored = Promise.resolve(true)
    await files.read(OLD_FILE, async (fields) => {
      const window = parseOrNull(WindowStateSchema, fields)
      if (Number(fields.formatVersion) > 1) return 'newer'
      if (window) ({ stored } = await this.settings.keep(choices(COMPUTER, 0, { window })))
      return window ?? 'damaged'
    })
    files.tellOfDamage()
    void disk.writer.write(OLD_FILE, async () => ((await stored) ? files.clear() : undefined))
  }
}

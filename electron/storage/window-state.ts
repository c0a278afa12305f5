import * as v from 'valibot'
import type { Disk } from './disk.ts'
import { FORMATS } from './formats.ts'
import { wholeOrDamaged } from './guarded-file.ts'
import { parseOrNull } from './json.ts'
import { type OpenStore, throughStore } from './store-file.ts'
import { StoredFile } from './stored-file.ts'

const FILE = 'window.json'

const PlaceSchema = v.pipe(v.number(), v.integer(), v.minValue(-1e6), v.maxValue(1e6))
const LengthSchema = v.pipe(PlaceSchema, v.minValue(1))

const WindowStateSchema = v.object({
  bounds: v.object({ x: PlaceSchema, y: PlaceSchema, width: LengthSchema, height: LengthSchema }),
  maximised: v.boolean(),
  fullscreen: v.boolean(),
})

export type WindowState = v.InferOutput<typeof WindowStateSchema>

export function openWindowState(disk: Disk, openStore: OpenStore): StoredFile<WindowState> {
  return new StoredFile<WindowState>(disk, FILE, {
    format: FORMATS.window,
    read: (fields) => wholeOrDamaged(parseOrNull(WindowStateSchema, fields)),
    write: (state) => state,
    store: throughStore(disk, openStore, FILE),
  })
}

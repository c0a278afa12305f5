import { hardnessOf } from 'gemfall-core/internal/engine'
import type { LevelOrder } from 'gemfall-core/internal/workshop'
import { t } from '../text/text.ts'

/** How hard a level is to be, which is known before it is made. */
export function describeAim({ aim }: LevelOrder): string {
  return t().editor.hardness[hardnessOf({ casual: aim, engine: 1 })]
}

import { MODE_IDS, type ModeId } from '../rules/modes/registry.ts'

/** What a game is filed under: its mode, unless it is a level. Each slot holds one unfinished game. */
export type SlotId = ModeId | 'level'

export const SLOTS: readonly SlotId[] = [...MODE_IDS, 'level']

/** Of a deal or a summary. */
export function slotOf({
  mode,
  level,
}: {
  readonly mode: ModeId
  readonly level?: object
}): SlotId {
  return level ? 'level' : mode
}

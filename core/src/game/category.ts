import type { ModeId } from '../rules/modes/registry.ts'

/** What a deal or a summary is listed under: its mode, unless it is a level. */
export function categoryOf(game: {
  readonly mode: ModeId
  readonly level?: object
}): ModeId | 'level' {
  return game.level ? 'level' : game.mode
}

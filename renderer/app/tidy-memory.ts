import { route } from '../state/routes.ts'

/** V8's, which main has asked it to expose. */
declare function gc(options: { type: 'major'; execution: 'async' }): Promise<void>

/**
 * Blink compacts its heap only in a collection that is asked for, and otherwise grows with every game.
 * One takes about two frames, which the cut to the next screen hides.
 */
export function tidyMemoryAfterGames(): void {
  let wasInGame = false
  route.subscribe(({ screen }) => {
    if (wasInGame) void gc({ type: 'major', execution: 'async' })
    wasInGame = screen === 'game'
  })
}

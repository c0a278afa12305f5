import type { Category } from 'gemfall-core/internal/game'
import { MODE_IDS, type ModeId } from 'gemfall-core/internal/rules'
import { playerId } from '../../state/players.ts'
import { RECORDS_PAGES, type RecordsPage, route } from '../../state/routes.ts'
import { settings } from '../../state/settings.ts'
import { visitState } from '../../ui/visit-state.ts'

export const CATEGORIES: readonly Category[] = [...MODE_IDS, 'level']

interface View {
  readonly page: RecordsPage
  /** `null` stands for every game. */
  readonly mode: Category | null
  /** `null` stands for everyone. */
  readonly player: string | null
  /** The options that were chosen, by their table's key. `null` stands for boards from files. */
  readonly table?: string | null
  /** The place in the history of the first game in view. */
  readonly first: number
}

/** What the pages share. It starts where the player left off. */
export const useView = visitState<View>(() => {
  const { recordsPage, recordsMode } = settings.peek()
  const { screen, props } = route.peek()
  const wanted = (screen === 'records' && props.page) || recordsPage
  return {
    page: RECORDS_PAGES.find((page) => page === wanted) ?? 'scores',
    mode: CATEGORIES.find((mode) => mode === recordsMode) ?? null,
    player: playerId.peek() || null,
    first: 0,
  }
})

/** For a page that shows one of these at a time: the one chosen, or else the one played last. */
export function oneOf(offered: readonly ModeId[], chosen: Category | null): ModeId {
  const among = (wanted: Category | null) => offered.find((mode) => mode === wanted)
  return among(chosen) ?? among(settings.value.lastMode) ?? 'blitz'
}

import { batch, computed, signal } from '@preact/signals'
import type { Household } from '../../electron/shared/contract.ts'
import type { Player } from '../../electron/shared/player.ts'
import { bridge } from './bridge.ts'
import { forgetPlayersScreens } from './routes.ts'
import { loadSettings } from './settings.ts'
import { noteStoredChange } from './stored.ts'

export const players = signal<readonly Player[]>([])
/** `null` until someone has said who they are. */
export const player = signal<Player | null>(null)
export const playerId = computed(() => player.value?.id ?? '')
export const playerName = computed(() => player.value?.name ?? '')
/** Ratings and accuracy are then hidden. */
export const isGentle = computed(() => player.value?.gentle ?? false)

export function loadHousehold(household: Household): void {
  batch(() => {
    const isAnother = player.peek() !== null && household.player?.id !== playerId.peek()
    if (isAnother) forgetPlayersScreens()
    players.value = household.players
    player.value = household.player
    loadSettings(household.settings, isAnother)
  })
}

/** For a change after which all that is shown must be asked for again. */
export function followHousehold(household: Household): void {
  batch(() => {
    loadHousehold(household)
    noteStoredChange()
  })
}

export async function reloadHousehold(): Promise<void> {
  followHousehold(await bridge.call('household'))
}

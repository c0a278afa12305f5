import { computed, effect } from '@preact/signals'
import { type Reward, type RewardKind, rewardInUse } from 'gemfall-core/internal/progress'
import { outfit } from '../board/board-look.ts'
import { playerId } from '../state/players.ts'
import { look, settings } from '../state/settings.ts'
import { storedRevision } from '../state/stored.ts'
import { loadOutfit } from './art.ts'
import { readWinnings, winnings } from './winnings.ts'

const inUse = (kind: RewardKind) =>
  computed((): Reward | undefined => rewardInUse(kind, settings.value[kind], winnings.value))

export const worn = { gemSet: inUse('gemSet'), boardStyle: inUse('boardStyle') }

/** Keeps the art in step with the player's choice. Settles once the first is loaded. */
export function wearRewards(): Promise<void> {
  let loading = Promise.resolve()
  effect(() => {
    let current = true
    loading = loadOutfit(worn.gemSet.value, worn.boardStyle.value).then((loaded) => {
      const { gemSet, boardStyle } = outfit.peek()
      if (current && (loaded.gemSet !== gemSet || loaded.boardStyle !== boardStyle))
        outfit.value = loaded
    })
    return () => void (current = false)
  })
  effect(() => {
    const ground = look.value.highContrast ? undefined : outfit.value.boardStyle?.ground
    document.documentElement.style.setProperty('--tray', ground ?? null)
  })
  return loading
}

/** Takes off what is no longer earned, as after games are deleted, and puts on what is again. */
export function checkRewards(): void {
  const hasChosen = computed(() => Boolean(settings.value.gemSet ?? settings.value.boardStyle))
  const occasion = computed(() => hasChosen.value && `${playerId.value} ${storedRevision.value}`)
  occasion.subscribe((due) => due && void readWinnings())
}

import type { Reward, RewardId } from 'gemfall-core/internal/progress'
import type { BoardStyle, GemSet, Outfit } from '../board/art/art.ts'

/** Each is a script of its own, so that none is loaded before it is shown. */
const GEM_SETS: Record<RewardId<'gemSet'>, () => Promise<{ paint: GemSet }>> = {
  sweets: () => import('../board/art/sets/sweets.ts'),
  fruit: () => import('../board/art/sets/fruit.ts'),
  lanterns: () => import('../board/art/sets/lanterns.ts'),
  glass: () => import('../board/art/sets/glass.ts'),
  felt: () => import('../board/art/sets/felt.ts'),
  shells: () => import('../board/art/sets/shells.ts'),
  neon: () => import('../board/art/sets/neon.ts'),
}

const BOARD_STYLES: Record<RewardId<'boardStyle'>, () => Promise<{ style: BoardStyle }>> = {
  walnut: () => import('../board/art/boards/walnut.ts'),
  forest: () => import('../board/art/boards/forest.ts'),
  lagoon: () => import('../board/art/boards/lagoon.ts'),
  ice: () => import('../board/art/boards/ice.ts'),
  night: () => import('../board/art/boards/night.ts'),
  lava: () => import('../board/art/boards/lava.ts'),
  gold: () => import('../board/art/boards/gold.ts'),
}

/** What everybody has, but for these rewards. */
export async function loadOutfit(...rewards: readonly (Reward | undefined)[]): Promise<Outfit> {
  const gems = rewards.find((each) => each?.kind === 'gemSet')
  const board = rewards.find((each) => each?.kind === 'boardStyle')
  const [set, style] = await Promise.all([
    gems && GEM_SETS[gems.id](),
    board && BOARD_STYLES[board.id](),
  ])
  return { gemSet: set?.paint ?? null, boardStyle: style?.style ?? null }
}

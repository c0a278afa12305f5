// Loaded after the first frame, which need not wait for the ladder and its ratings.

import { type Winnings, winningsOf } from 'gemfall-core/internal/progress'
import { bridge } from '../state/bridge.ts'

export async function countWinnings(player: string): Promise<Winnings> {
  const stored = await Promise.all([
    bridge.call('levelGames'),
    bridge.call('bestMedals'),
    bridge.call('puzzleRecord', player),
    bridge.call('duels'),
  ])
  return winningsOf(...stored)
}

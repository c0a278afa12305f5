import type { JSX } from 'preact'

/** After a game or a puzzle: what it has just earned, or else how near the next reward is. */
export function RewardNews(): JSX.Element | null {
  return null
}

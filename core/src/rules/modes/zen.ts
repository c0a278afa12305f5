import { playOn } from '../match/at-rest.ts'
import { kindRefill } from '../match/refill.ts'
import type { MatchMode } from '../match/ruleset.ts'
import { stagedMode } from '../match/stages.ts'
import type { Stage } from '../mode.ts'

const STAGE_POINTS = 4000

function stageAt(score: number): Stage {
  const passed = Math.floor(score / STAGE_POINTS)
  return { number: passed + 1, from: passed * STAGE_POINTS, to: (passed + 1) * STAGE_POINTS }
}

export const zen: MatchMode = {
  ...stagedMode(
    {
      version: 1,
      title: 'Zen',
      summary: 'No clock and no end. There is always a move.',
      emblem: { colour: 5, rows: ['4 6 5 3 4', '5 4 6 5 3', '3 5 4 6 6'] },
    },
    { stageAt, refill: kindRefill, atRest: playOn },
  ),
  seedFrom: ({ rng }) => rng,
}

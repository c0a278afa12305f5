import { isRated } from 'gemfall-core/internal/game'
import { t } from '../../../text/text.ts'
import { arcade } from '../arcade/kind.tsx'
import type { Kind } from '../kind.ts'
import { Flood, parting } from './flood.tsx'
import { lightDuel } from './light.ts'
import { liveDuelOf } from './live-duel.ts'
import { Overlay, Panel } from './panel.tsx'
import { Outcome, describePractice, highlight, verdictOn } from './results.tsx'
import { row, tellResult } from './row.tsx'
import { DuelRules } from './rules.tsx'
import { isAgainstBot } from './sides.ts'
import { Standing, review } from './review.tsx'
import { Watched } from './watched.tsx'

/** The last three turns. */
const TENSE_SWAPS = 5

/** Two sides take turns on one board. */
export const duel: Kind = {
  ...arcade,
  ...lightDuel,
  Panel,
  Overlay: ({ live }) =>
    live.round.state.value.over ? <Flood live={live} /> : <Overlay live={live} />,
  listen: liveDuelOf,
  narrates: true,
  tag(game) {
    if (!isAgainstBot(game) || game.assists.includes('gentle')) return null
    return isRated(game) ? t().duel.rated : t().duel.unrated
  },
  music: ({ state }) => ((state.value.movesLeft ?? 0) <= TENSE_SWAPS ? 'endgame' : 'parley'),
  parting,
  endHelp: undefined,
  describePractice,
  Rules: DuelRules,
  useVerdict: verdictOn,
  highlight,
  Outcome,
  Figures: undefined,
  Watched,
  row,
  tellResult,
  Standing,
  review,
}

import { MODES, MODE_IDS } from 'gemfall-core/internal/rules'
import type { Scenery } from '../../../backdrop/paint.ts'
import { clock } from '../../../text/formats.ts'
import { t } from '../../../text/text.ts'
import type { Described, LightKind } from '../kind.ts'

/** The arcade's modes take these in turn, so a new one has a scenery without asking. */
const SCENERIES: readonly Scenery[] = ['cavern', 'ruins', 'glacier', 'volcano', 'grove']

/** The size and the limit, with whatever else differs from the mode's usual options. */
function describeOptions({ mode, options, board }: Described): string {
  const { defaults, limits, offered } = MODES[mode]
  const words = t().options
  const { cols, rows, colours, seconds, moves } = options
  if (board) return `${cols}×${rows} · ${t().history.boardFile}`
  return [
    `${cols}×${rows}`,
    (offered.includes('colours') || colours !== defaults.colours) && words.colourCount(colours),
    moves
      ? words.moveCount(moves)
      : limits.seconds && (seconds === null ? words.untimed : clock(seconds)),
    options.specials === false && words.off.specials,
    options.closeColumns === false && words.off.closeColumns,
    options.clearable === false && words.off.clearable,
  ]
    .filter(Boolean)
    .join(' · ')
}

export const lightArcade: LightKind = {
  title: ({ mode }) => t().modes[mode].title,
  describeOptions,
  scenery: ({ mode }) => SCENERIES[MODE_IDS.indexOf(mode) % SCENERIES.length] ?? 'cavern',
}

// The menu loads this after its first frame, which need not wait for the medals.

import type { JSX } from 'preact'
import {
  MEDALS,
  type Medal as MedalId,
  hasTargets,
  medalAbove,
  medalRank,
} from 'gemfall-core/internal/engine'
import type { Deal } from 'gemfall-core/internal/game'
import { Medal } from '../../medals/medal.tsx'
import { knownTargets } from '../../medals/targets.ts'
import { t } from '../../text/text.ts'

interface Props {
  /** Any deal with the card's options. */
  readonly deal: Deal
  /** The player's best with those options. */
  readonly won: MedalId | null
}

/** Targets that would take work to find are left out: the menu starts no worker. */
export function NextMedal({ deal, won }: Props): JSX.Element | null {
  const { medals, menu } = t()
  if (!hasTargets(deal)) return null
  const next = medalAbove(won)
  const target = next && knownTargets(deal)?.[next]
  return (
    <>
      <span class="mode-medals">
        {MEDALS.map((medal, place) => (
          <Medal key={medal} medal={medal} look={place < medalRank(won) ? 'won' : 'ahead'} silent />
        ))}
      </span>
      <span class="mode-next">
        {!next
          ? medals.full.diamond
          : menu.nextMedal(target ? medals.target(medals.names[next], target) : medals.names[next])}
      </span>
    </>
  )
}

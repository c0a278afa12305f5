import { levelDeal, withoutNumber } from 'gemfall-core/internal/formats'
import { type Deal, withGentleMoves } from 'gemfall-core/internal/game'
import { REGIONS, journeyLevel } from 'gemfall-core/internal/journey'
import {
  type Summary,
  journeyNumber,
  journeyOf,
  levelAfter,
  mayPlayLevel,
  newsOf,
} from 'gemfall-core/internal/progress'
import { bridge } from '../../../state/bridge.ts'
import { isGentle } from '../../../state/players.ts'
import { t } from '../../../text/text.ts'
import { randomSeed } from '../../random-seed.ts'
import { loadJourney } from './progress.ts'

/** A friend's replay may be of a level that lies ahead. It is then played as one from a file. */
export async function admit(asked: Deal): Promise<{ deal: Deal; notice?: string }> {
  const deal = withGentleMoves(asked, isGentle.peek())
  const number = journeyNumber(deal)
  return number && !mayPlayLevel(await loadJourney(), number)
    ? { deal: withoutNumber(deal), notice: t().journey.notOpen(number) }
    : { deal }
}

export function journeyDeal(number: number): Deal {
  return levelDeal(journeyLevel(number), randomSeed())
}

/** A release may have changed one of the journey's levels since this was dealt. */
export function asToday(deal: Deal): Deal {
  const number = journeyNumber(deal)
  return number ? journeyDeal(number) : deal
}

export interface Onward {
  readonly next: Deal | null
  /** The region that this win opened. */
  readonly newRegion: (typeof REGIONS)[number] | undefined
  /** This win was the last that the journey lacked. */
  readonly crowned: boolean
}

/** What follows a win at this level of the journey. */
export async function onwardFrom(win: Summary, number: number): Promise<Onward> {
  const others = (await bridge.call('levelGames')).filter(({ id }) => id !== win.id)
  const { region, crowned } = newsOf(others, win)
  const next = levelAfter(journeyOf([...others, win]), number)
  return {
    next: next ? journeyDeal(next) : null,
    newRegion: region === undefined ? undefined : REGIONS[region],
    crowned,
  }
}

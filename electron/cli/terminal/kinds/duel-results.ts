import {
  type Game,
  Timeline,
  type TurningPoint,
  leadsOf,
  sideOf,
  turningPoint,
  winnerOf,
} from 'gemfall-core/internal/game'
import { type LadderChange, duelsAgainst, ladderOf } from 'gemfall-core/internal/progress'
import { duelOf, otherSide } from 'gemfall-core/internal/rules'
import { drawLeads } from '../lead-chart.ts'
import type { Figure, Results } from '../results.ts'
import { describeAssists } from './arcade.ts'
import { Sides, describeTally, nameOf, suggestion } from './duel-words.ts'
import type { Ended } from './kind.ts'

/** A duel that is given up sooner has no story to tell. */
const FEWEST_SWAPS = 4

const TURNS: Readonly<Record<TurningPoint['kind'], string>> = {
  'took-lead': 'took the lead',
  'pulled-away': 'pulled away',
  'caught-up': 'caught up',
}

function describeTurn({ side, first, last, points, kind }: TurningPoint, sides: Sides): string {
  const swaps = first === last ? `swap ${first + 1}` : `swaps ${first + 1} and ${last + 1}`
  return `${sides.name(side)} ${TURNS[kind]} with +${points}, in ${swaps}`
}

function describeChange(
  change: LadderChange | undefined,
  { assists }: Pick<Game, 'assists'>,
): Figure[] {
  if (!change?.rating)
    return change && assists.length > 0 ? [['Unrated', describeAssists(assists)]] : []
  const { before, after, provisional } = change.rating
  const rating = `${after}${provisional ? '?' : ''}`
  return [['Duel rating', `${rating} (${after < before ? '' : '+'}${after - before})`]]
}

export async function duelResults(ended: Ended): Promise<Results> {
  const { game, player, state, finished, storage } = ended
  const { summary } = finished
  const sides = new Sides(game)
  const side = sideOf(game, player.id)
  const against = sides.seats[otherSide(side)]
  const gaveUp = summary.versus?.gaveUp
  const winner = winnerOf(summary, summary)
  const timeline = Timeline.of(game.replay)
  const isTooShort = game.replay.moves.length < FEWEST_SWAPS
  const turn = isTooShort ? null : turningPoint(timeline, gaveUp)
  const leads = isTooShort ? [] : leadsOf(timeline, side).slice(1)
  const all = await storage.duels()
  const duels = duelsAgainst(all, against)
  const change = ladderOf(all).changes.get(summary.id)
  const advice = suggestion(duels, player, against)
  const figure = (label: string, value: string | null | undefined): Figure[] =>
    value ? [[label, value]] : []
  return {
    headline: [
      ...(gaveUp === undefined ? [] : [`${sides.name(gaveUp)} gave up.`]),
      winner === null ? 'A draw!' : `${sides.does(winner, 'win')}!`,
      sides.scores(duelOf(state).scores),
    ].join(' '),
    notes: drawLeads(leads, [sides.name(side), sides.name(otherSide(side))], turn),
    figures: [
      ...figure('Turning point (*)', turn && describeTurn(turn, sides)),
      ...(player.gentle ? [] : describeChange(change, summary)),
      ...figure('New rival', change?.opened && nameOf({ bot: change.opened })),
      ...figure('Duels won', describeTally(duels, sides.name(side), against)),
      ...figure('Fair head start', advice && `${advice.points} for ${nameOf(advice)}`),
      ...figure('Game code', summary.code),
    ],
  }
}

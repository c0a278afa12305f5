import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { RUNGS, type Seat, sameSeat, seatName } from 'gemfall-core/internal/game'
import {
  type OwnDuel,
  type Summary,
  axisTicks,
  duelsAgainst,
  duelsOf,
  ladderOf,
  seriesOf,
  tallyOf,
} from 'gemfall-core/internal/progress'
import { SeatFace } from '../../duel/seat-face.tsx'
import { isGentle, players } from '../../state/players.ts'
import { describeRating } from '../../text/describe-puzzle.ts'
import { t } from '../../text/text.ts'
import { Figure } from '../../ui/figure.tsx'
import { PlayerName } from '../../ui/player-name.tsx'
import { Chart } from './chart.tsx'
import './duels.css'

const RESULTS = ['won', 'drawn', 'lost'] as const
const RATING_STEP = 100

interface Line {
  readonly seat: Seat
  readonly duels: readonly OwnDuel[]
}

function Tallies({ heading, lines }: { heading: string; lines: readonly Line[] }): JSX.Element {
  const { duelRecords: words, format } = t()
  return (
    <div class="card tallies">
      <table>
        <thead>
          <tr>
            {[heading, ...RESULTS.map((result) => words[result])].map((label) => (
              <th key={label} class="label" scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ seat, duels }) => (
            <tr key={JSON.stringify(seat)}>
              <th scope="row">
                <SeatFace seat={seat} /> <PlayerName name={seatName(seat)} />
              </th>
              {RESULTS.map((result) => (
                <td key={result}>{format.number(tallyOf(duels)[result])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

/** The bots from the bottom, and then the people in the order in which they were met. */
function byOpponent(duels: readonly OwnDuel[]): Line[] {
  const seats: Seat[] = RUNGS.map((bot) => ({ bot }))
  for (const { against } of duels)
    if (!seats.some((seat) => sameSeat(seat, against))) seats.push(against)
  return seats
    .map((seat) => ({ seat, duels: duelsAgainst(duels, seat) }))
    .filter((line) => line.duels.length > 0)
}

function OwnDuels({ duels, rated }: { duels: readonly OwnDuel[]; rated: boolean }): JSX.Element {
  const { duelRecords: words, statistics, puzzles, format } = t()
  const { rating, beaten, changes } = useMemo(() => ladderOf(duels), [duels])
  const tally = tallyOf(duels)
  const series = seriesOf(
    duels.map(({ game }) => game),
    ({ id }) => changes.get(id)?.rating?.after,
  )
  const floor = RATING_STEP * Math.floor((series?.low ?? 0) / RATING_STEP)
  const span = Math.max(RATING_STEP, (series?.high ?? 0) - floor)
  return (
    <>
      <div class="duel-totals">
        {RESULTS.map((result) => (
          <Figure key={result} label={words[result]} value={format.number(tally[result])} />
        ))}
        <Figure label={words.beaten} value={statistics.earnedCount(beaten.length, RUNGS.length)} />
        {rated && (
          <Figure class="best" label={words.rating} value={rating ? describeRating(rating) : '–'} />
        )}
      </div>
      <div class="charts">
        {rated && (
          <Chart
            class="score"
            title={puzzles.overTime}
            series={series}
            ticks={axisTicks(span).map((tick) => floor + tick)}
            write={String}
            opens="viewer"
          >
            {words.noRating}
          </Chart>
        )}
        <Tallies heading={words.opponent} lines={byOpponent(duels)} />
      </div>
    </>
  )
}

interface Props {
  /** Everyone's. */
  readonly games: readonly Summary[]
  /** `null` stands for everyone. */
  readonly player: string | null
}

/** A duel is counted by who won it: its points, chains and specials are both sides'. */
export function Duels({ games, player }: Props): JSX.Element {
  const { statistics } = t()
  const lines = useMemo(
    () =>
      players.value
        .filter(({ id }) => player === null || id === player)
        .map(({ id, name, gentle }) => ({
          seat: { name, owner: id },
          duels: duelsOf(games, id),
          gentle,
        }))
        .filter(({ duels }) => duels.length > 0),
    [games, player, players.value],
  )
  const [own] = lines
  if (!own) return <p class="card empty">{statistics.empty}</p>
  if (player === null) return <Tallies heading={statistics.player} lines={lines} />
  return <OwnDuels duels={own.duels} rated={!own.gentle && !isGentle.value} />
}

import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import {
  DUEL_BOT_NAMES,
  type Game,
  type Timeline,
  isRated,
  rungOf,
  seatsOf,
  turningPoint,
  winnerOf,
} from 'gemfall-core/internal/game'
import { type LadderChange, ladderOf, resultFor } from 'gemfall-core/internal/progress'
import { type Side, type State, duelOf, sideAhead } from 'gemfall-core/internal/rules'
import { botLine } from '../../../duel/lines.ts'
import { nameOfSide } from '../../../duel/names.ts'
import { SeatFace } from '../../../duel/seat-face.tsx'
import { bridge } from '../../../state/bridge.ts'
import { isGentle } from '../../../state/players.ts'
import { describeRating } from '../../../text/describe-puzzle.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { Figure } from '../../../ui/figure.tsx'
import { useLoad } from '../../../ui/use-load.ts'
import type { Ended, Highlight, OutcomeProps, Verdict } from '../kind.ts'
import { describeScores, describeWinner, isBot, nameOf, placesOf, winsOf } from './sides.ts'
import './results.css'

const MOODS = { won: 'pleased', drawn: 'calm', lost: 'dismayed' } as const
const MOMENTS = { won: 'win', drawn: 'draw', lost: 'loss' } as const

const winnerIn = ({ game, finished }: Ended): Side | null => winnerOf(game, finished.summary)

/** The player's duels, and what this one did to their ladder. */
function useLadder({ finished }: Ended) {
  const duels = useLoad(() => bridge.call('duels'))
  return { duels, change: duels && ladderOf(duels).changes.get(finished.summary.id) }
}

export function verdictOn(ended: Ended): Verdict {
  const { duel, modes } = t()
  const { game, recorded } = ended
  const [left, right] = placesOf(game)
  const winner = winnerIn(ended)
  const bot = useLadder(ended).change?.opened
  return {
    heading: modes.duel.title,
    caption: t().duelRecords.result.open(nameOf(game, left), nameOf(game, right)),
    celebrated: recorded && winner !== null && !isBot(seatsOf(game)[winner]),
    again: duel.rematch,
    challenger: bot && { label: duel.play(DUEL_BOT_NAMES[bot]), seat: { bot } },
  }
}

export function highlight(timeline: Timeline, game: Game): Highlight | null {
  const { duel, duelReview } = t()
  const point = turningPoint(timeline, game.versus?.gaveUp)
  if (!point) return null
  const { kind, side, first, last, points } = point
  return {
    index: first,
    count: last + 1 - first,
    points,
    until: Infinity,
    title: duelReview.turningPoint,
    label: duel.replayTurningPoint(duelReview.turned[kind](nameOf(game, side), points)),
  }
}

export function describePractice(state: State, game: Game): string {
  const { scores } = duelOf(state)
  const winner = describeWinner(game, sideAhead(scores))
  return `${winner} ${describeScores(game, scores)} ${t().duel.practiceOver}`
}

function describeMargin({ game, finished }: Ended): string {
  const { duel } = t()
  const { scores = [0, 0], complete } = finished.summary
  const gaveUp = complete ? undefined : game.versus?.gaveUp
  if (gaveUp !== undefined) return t().duelRecords.gaveUp(nameOf(game, gaveUp))
  return scores[0] === scores[1] ? '' : duel.byPoints(Math.abs(scores[0] - scores[1]))
}

function Podium({ first, ...ended }: Ended & { first: boolean }): JSX.Element {
  const { duel, format } = t()
  const { game, finished } = ended
  const { scores = [0, 0] } = finished.summary
  const seats = seatsOf(game)
  const winner = winnerIn(ended)
  const [, right] = placesOf(game)
  const other = seats[right]
  const moment = MOMENTS[resultFor(right, winner)]
  const line = isBot(other) && botLine(other.bot, moment, game.replay.deal.seed)
  const verdict = describeWinner(game, winner)
  const margin = describeMargin(ended)
  useEffect(() => {
    if (first) announce(`${verdict} ${describeScores(game, scores)}`)
  }, [])
  return (
    <div class="duel-podium">
      <h2 data-side={winner ?? undefined}>
        {verdict} <small>{margin}</small>
      </h2>
      {placesOf(game).map((side) => (
        <div key={side} data-side={side} data-result={resultFor(side, winner)}>
          <SeatFace seat={seats[side]} mood={MOODS[resultFor(side, winner)]} />
          <bdi>{nameOfSide(game, side)}</bdi>
          <output aria-label={duel.scoreOf(nameOf(game, side))}>
            {format.number(scores[side])}
          </output>
        </div>
      ))}
      {line && <q class="duel-quote">{line}</q>}
    </div>
  )
}

function Rating({ game, change }: { game: Game; change?: LadderChange }): JSX.Element | null {
  const { duel, format } = t()
  if (isGentle.value || rungOf(game) === undefined) return null
  if (!isRated(game)) {
    const reasons = game.assists.map((assist) =>
      assist === 'undo' ? duel.aTakeBack : t().results.assists[assist],
    )
    return (
      <Figure label={duel.rating} value={duel.unrated}>
        <small>
          {format.list(game.replay.deal.headStart ? [duel.aHeadStart, ...reasons] : reasons)}
        </small>
      </Figure>
    )
  }
  if (!change?.rating) return null
  const { before, after, provisional } = change.rating
  return (
    <Figure label={duel.rating} value={describeRating({ rating: after, provisional })}>
      <small class={after < before ? 'duel-change down' : 'duel-change'}>
        {format.signed(after - before)}
      </small>
    </Figure>
  )
}

export function Outcome(props: OutcomeProps): JSX.Element {
  const { duel, results, format } = t()
  const { game, finished, recorded, bestMove, leadChart } = props
  const { duels, change } = useLadder(props)
  const wins = duels && winsOf(game, duels)
  const [left, right] = placesOf(game)
  return (
    <>
      <div class="results-hero">
        <Podium {...props} />
        {bestMove}
      </div>
      {finished.summary.moves > 0 && leadChart}
      {recorded ? (
        <div class="results-figures">
          <Rating game={game} change={change} />
          {wins && (
            <Figure
              label={duel.runningScore}
              value={`${format.number(wins[left])} – ${format.number(wins[right])}`}
            />
          )}
          {change?.opened && (
            <p class="duel-opened">
              <SeatFace seat={{ bot: change.opened }} />
              {duel.opened} <b>{DUEL_BOT_NAMES[change.opened]}</b>
            </p>
          )}
        </div>
      ) : (
        <p class="remark">{results.notRecorded}</p>
      )}
    </>
  )
}

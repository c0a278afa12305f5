import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { cellName } from 'gemfall-core/internal/board'
import { type Timeline, turnsOf } from 'gemfall-core/internal/game'
import { type Side, cellsOf, duelOf, leadOf, swapsLeftFor } from 'gemfall-core/internal/rules'
import { MiniBoard } from '../../../board/mini-board.tsx'
import { MoveMarks } from '../../../board/move-marks.tsx'
import { nameOfSide } from '../../../duel/names.ts'
import { type Mood, SeatFace } from '../../../duel/seat-face.tsx'
import { bridge } from '../../../state/bridge.ts'
import { t } from '../../../text/text.ts'
import { Digits } from '../../../ui/figure.tsx'
import { useLoad } from '../../../ui/use-load.ts'
import type { InPlay, PanelProps } from '../kind.ts'
import { type LiveDuel, describeSwap, liveDuelOf } from './live-duel.ts'
import {
  describeLead,
  describeTurn,
  isAgainstBot,
  isBot,
  nameOf,
  placesOf,
  winsOf,
} from './sides.ts'
import './panel.css'

/** The lead that pulls the knot half way to a side's end. */
const HALF_WAY_LEAD = 600

type Props = { readonly live: InPlay }

function moodOf({ seats, intent, banter }: LiveDuel, side: Side): Mood {
  if (!isBot(seats[side])) return 'calm'
  return banter.shown.value?.mood ?? (intent.value === 'thinking' ? 'thinking' : 'calm')
}

function SideCard({ live, side, wins }: Props & { side: Side; wins?: number }): JSX.Element {
  const { duel: words, format } = t()
  const duel = liveDuelOf(live)
  const { game, seats } = duel
  const state = live.round.state.value
  const score = duelOf(state).scores[side]
  const latest = duel.latest.value
  const gained = latest?.side === side ? score - latest.from : 0
  const headStart = game.replay.deal.headStart?.[side] ?? 0
  const moves = !state.over && duel.turn.value.side === side
  const name = nameOf(game, side)
  return (
    <div
      class="card duel-side"
      role="group"
      aria-label={name}
      aria-current={moves}
      data-side={side}
    >
      <SeatFace seat={seats[side]} mood={moodOf(duel, side)} />
      <b aria-hidden="true">
        <bdi>{nameOfSide(game, side)}</bdi>
      </b>
      <output aria-label={words.scoreOf(name)} aria-live="off">
        <Digits text={format.number(score)} />
      </output>
      <small>{words.swapsLeft(swapsLeftFor(side, state.movesLeft ?? 0))}</small>
      {(wins !== undefined || headStart > 0) && (
        <small class="duel-extras">
          {wins !== undefined && <span>{words.winCount(wins)}</span>}
          {headStart > 0 && <span>{words.headStart(headStart)}</span>}
        </small>
      )}
      {gained > 0 && (
        <span key={gained} class="duel-gain" aria-hidden="true">
          {format.signed(gained)}
        </span>
      )}
    </div>
  )
}

function Sides({ live }: Props): JSX.Element {
  const { game, banter } = liveDuelOf(live)
  const hasRunningScore = live.counts && !isAgainstBot(game)
  const wins = useLoad(async () => hasRunningScore && winsOf(game, await bridge.call('duels')))
  const line = banter.shown.value?.line
  return (
    <div class="duel-sides">
      {placesOf(game).map((side) => (
        <SideCard key={side} live={live} side={side} wins={wins ? wins[side] : undefined} />
      ))}
      {line && (
        <p key={line} class="duel-line" aria-hidden="true">
          {line}
        </p>
      )}
    </div>
  )
}

/** A tug of war: the side that leads has more of the rope. */
function Lead({ live }: Props): JSX.Element {
  const { game } = liveDuelOf(live)
  const { scores } = duelOf(live.round.state.value)
  const [left, right] = placesOf(game)
  const lead = leadOf(left, scores)
  const share = 0.5 + lead / (2 * (Math.abs(lead) + HALF_WAY_LEAD))
  return (
    <div class="duel-lead">
      <div class="duel-rope" style={{ '--share': share }}>
        <span data-side={left} />
        <span data-side={right} />
      </div>
      <output aria-label={t().duelReview.lead} aria-live="off">
        {describeLead(game, scores)}
      </output>
    </div>
  )
}

function PastSwap({ timeline, index }: { timeline: Timeline; index: number }): JSX.Element | null {
  const [before, after] = useMemo(
    () => [timeline.stateBefore(index), timeline.stateBefore(index + 1)],
    [timeline, index],
  )
  const move = timeline.replay.moves[index]?.move
  if (!move) return null
  return (
    <li>
      <div class="duel-past">
        <div>
          <MiniBoard board={before.board} />
          <MoveMarks state={before} marks={[{ move, tone: 'best' }]} />
        </div>
      </div>
      <p>
        <span class="unseen">{cellsOf(move).map(cellName).join(' ')}</span>{' '}
        <b>{t().format.signed(after.score - before.score)}</b>
      </p>
    </li>
  )
}

/** The other side's swaps, each on the board as it then stood. */
function LastTurn({ live }: Props): JSX.Element | null {
  const { game, timeline: played, turn } = liveDuelOf(live)
  const timeline = played.value
  const turns = useMemo(() => turnsOf(timeline), [timeline])
  const last = turns.findLast(({ side }) => side !== turn.value.side)
  if (!last) return null
  const title = t().duel.lastTurn(nameOf(game, last.side))
  return (
    <div class="duel-last" role="group" aria-label={title} data-side={last.side}>
      <p class="label" aria-hidden="true">
        {title}
      </p>
      <ol>
        {[...new Set([last.first, last.last])].map((index) => (
          <PastSwap key={index} timeline={timeline} index={index} />
        ))}
      </ol>
    </div>
  )
}

export function Panel({ live }: PanelProps): JSX.Element {
  return (
    <>
      <Sides live={live} />
      <Lead live={live} />
      <LastTurn live={live} />
    </>
  )
}

/** The frame in the colour of the side to move, a plate at that side's corner, and the bot's mark. */
export function Overlay({ live }: Props): JSX.Element {
  const { duel: words } = t()
  const { game, seats, turn, intent } = liveDuelOf(live)
  const state = live.round.state.value
  const { side } = turn.value
  const plan = intent.value
  return (
    <div class="duel-frame" data-side={side} data-place={placesOf(game).indexOf(side)}>
      {plan && plan !== 'thinking' && (
        <MoveMarks state={state} marks={[{ move: plan, tone: 'best' }]} />
      )}
      <output key={side} class="duel-turn" aria-label={words.turn} aria-live="off">
        <SeatFace seat={seats[side]} mood={plan === 'thinking' ? 'thinking' : 'calm'} />
        <b>{describeTurn(game, side)}</b> <span>{describeSwap(turn.value)}</span>
      </output>
    </div>
  )
}

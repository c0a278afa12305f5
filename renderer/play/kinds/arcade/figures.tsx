import type { ComponentChildren, JSX } from 'preact'
import { leadOver } from 'gemfall-core/internal/game'
import { MedalChase } from '../../../medals/medal-chase.tsx'
import { isOwnTry, nameOfRival } from '../../../medals/rival-name.tsx'
import { clock } from '../../../text/formats.ts'
import { t } from '../../../text/text.ts'
import { Figure } from '../../../ui/figure.tsx'
import type { Ghost } from '../../ghost.ts'
import type { Round } from '../../round.ts'
import { rulesetOf } from '../../rulesets/rulesets.ts'
import { LAST_SECONDS } from '../../soundtrack.ts'
import type { InPlay, WatchedProps, PanelProps } from '../kind.ts'

const LAST_MOVES = 5

// Each figure is a component of its own, so that a change redraws that figure alone.

function Lead({ live, ghost }: { live: InPlay; ghost: Ghost }): JSX.Element {
  const { rival } = live
  const { game, players } = t()
  // The player's best game is a pace to keep, and no race.
  const { side, by, points } = rival
    ? ghost.lead.value
    : leadOver(live.round.state.value, ghost.state.value)
  const name =
    rival && (isOwnTry(rival, live.start.game) ? players.lastTry.name : nameOfRival(rival))
  const describe = (whose: string): string =>
    by === 'goals' ? game.goalsOf(whose, side === 'behind') : game.leadOver(points, whose)
  return (
    <span class={side === 'behind' ? 'lead behind' : 'lead'}>
      {name ? describe(name) : game.lead(points)}
    </span>
  )
}

/** `children` stand under it, such as a bar to fill. */
export function Score({
  live,
  round,
  children,
}: PanelProps & { children?: ComponentChildren }): JSX.Element {
  const { common, format } = t()
  return (
    <Figure class="score" label={common.score} value={format.number(round.shownScore.value)}>
      {live.ghost && <Lead live={live} ghost={live.ghost} />}
      {children}
    </Figure>
  )
}

export function Medals({ live }: { live: InPlay }): JSX.Element | null {
  if (!live.counts) return null
  return (
    <MedalChase
      deal={live.round.session.deal}
      score={live.round.shownScore.value}
      assisted={live.label.value.assists.length > 0}
      onPass={(words) => {
        // Targets that come late find a still board, which has no frame due to take the banner down.
        live.round.wake()
        live.banners.show(words, 'bottom')
      }}
    />
  )
}

function Time({ round }: { round: Round }): JSX.Element {
  const left = round.secondsLeft.value
  const { seconds } = round.session.deal.options
  const { game, options } = t()
  if (left === null || seconds === null)
    return <Figure class="time untimed" label={game.time} value={options.untimed} />
  return (
    <Figure
      class={left > 0 && left <= LAST_SECONDS ? 'time urgent' : 'time'}
      label={game.time}
      value={clock(left)}
    >
      <span class="time-bar" style={{ '--left': left / seconds }} />
    </Figure>
  )
}

function Par({ live }: { live: InPlay }): JSX.Element {
  const par = live.hints.par.value
  return (
    <Figure class="time" label={t().game.par} value={par === null ? '…' : t().format.number(par)} />
  )
}

interface MovesProps {
  readonly round: Round
  readonly limit: number
  /** In place of its bar. */
  readonly children?: ComponentChildren
}

function Moves({ round, limit, children }: MovesProps): JSX.Element {
  const { movesLeft = 0 } = round.state.value
  const { viewer, format } = t()
  return (
    <Figure
      class={movesLeft > 0 && movesLeft <= LAST_MOVES ? 'time few' : 'time'}
      label={viewer.moves}
      value={format.number(movesLeft)}
    >
      {children ?? <span class="time-bar" style={{ '--left': movesLeft / limit }} />}
    </Figure>
  )
}

/** What the game is played against: a move limit, par or the clock. */
export function Measure({
  live,
  round,
  children,
}: PanelProps & Pick<MovesProps, 'children'>): JSX.Element {
  const { moves } = round.session.deal.options
  if (moves !== undefined)
    return (
      <Moves round={round} limit={moves}>
        {children}
      </Moves>
    )
  return rulesetOf(round.session.deal).findPar ? <Par live={live} /> : <Time round={round} />
}

export function BoardFigure({ round }: { round: Round }): JSX.Element {
  const ruleset = rulesetOf(round.session.deal)
  return <ruleset.BoardFigure state={round.state.value} />
}

export function Best({ live }: { live: InPlay }): JSX.Element {
  const { best } = live.start
  return (
    <Figure
      class="best"
      label={t().common.best}
      value={best ? t().format.number(best.score) : '–'}
    />
  )
}

export function Watched({ deal, state, second }: WatchedProps): JSX.Element {
  const ruleset = rulesetOf(deal)
  const { seconds } = deal.options
  const shown = seconds === null ? second : Math.max(0, seconds - second)
  return (
    <>
      {ruleset.realTime && <Figure label={t().game.time} value={clock(shown)} />}
      <ruleset.BoardFigure state={state} />
    </>
  )
}

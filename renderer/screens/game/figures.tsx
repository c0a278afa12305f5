import type { JSX } from 'preact'
import { countTiles } from 'gemfall-core/internal/board'
import { MiniBoard } from '../../board/mini-board.tsx'
import type { Ghost } from '../../play/ghost.ts'
import type { LiveGame } from '../../play/live-game.ts'
import type { Round } from '../../play/round.ts'
import { LAST_SECONDS } from '../../play/soundtrack.ts'
import { clock } from '../../text/formats.ts'
import { t } from '../../text/text.ts'
import { Digits, Figure } from '../../ui/figure.tsx'
import { PlayerName, isolated } from '../../ui/player-name.tsx'

// Each figure is a component of its own, so that a change redraws that figure alone.

function Lead({ live, ghost }: { live: LiveGame; ghost: Ghost }): JSX.Element {
  const lead = live.round.state.value.score - ghost.state.value.score
  const { rival } = live.start
  const { game } = t()
  return (
    <span class={lead < 0 ? 'lead behind' : 'lead'}>
      {rival ? game.leadOver(lead, isolated(rival.name)) : game.lead(lead)}
    </span>
  )
}

export function Score({ live, round }: { live: LiveGame; round: Round }): JSX.Element {
  const { common, format } = t()
  return (
    <Figure class="score" label={common.score} value={format.number(round.shownScore.value)}>
      {live.ghost && <Lead live={live} ghost={live.ghost} />}
    </Figure>
  )
}

export function Time({ round }: { round: Round }): JSX.Element {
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

export function Par({ live }: { live: LiveGame }): JSX.Element {
  const par = live.hints.par.value
  return (
    <Figure class="time" label={t().game.par} value={par === null ? '…' : t().format.number(par)} />
  )
}

export function Combo({ round }: { round: Round }): JSX.Element {
  const { combo } = round.state.value
  return (
    <Figure
      class="combo"
      label={t().game.combo}
      value={combo > 0 ? `×${combo}` : '–'}
      beat={combo}
    />
  )
}

export function TilesLeft({ round }: { round: Round }): JSX.Element {
  return (
    <Figure
      class="combo"
      label={t().game.tilesLeft}
      value={t().format.number(countTiles(round.state.value.board))}
    />
  )
}

export function Best({ live }: { live: LiveGame }): JSX.Element {
  const { best } = live.start
  return (
    <Figure
      class="best"
      label={t().common.best}
      value={best ? t().format.number(best.score) : '–'}
    />
  )
}

export function Rival({ name, ghost }: { name: string; ghost: Ghost }): JSX.Element {
  const { board, score } = ghost.state.value
  return (
    <div class="card rival">
      <p>
        <span class="label">
          <PlayerName name={name} />
        </span>
        <strong>
          <Digits text={t().format.number(score)} />
        </strong>
      </p>
      <div>
        <MiniBoard board={board} />
      </div>
    </div>
  )
}

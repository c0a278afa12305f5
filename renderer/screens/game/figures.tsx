import type { JSX } from 'preact'
import { botOf } from 'gemfall-core/internal/engine'
import type { SharedGame } from 'gemfall-core/internal/game'
import { isWon } from 'gemfall-core/internal/rules'
import { MiniBoard } from '../../board/mini-board.tsx'
import { BotFace } from '../../medals/bot-face.tsx'
import { MedalChase } from '../../medals/medal-chase.tsx'
import { RivalName, isOwnTry, moodOf, nameOfRival } from '../../medals/rival-name.tsx'
import type { Ghost } from '../../play/ghost.ts'
import { StarBar } from '../../play/level/goals.tsx'
import type { LiveGame } from '../../play/live-game.ts'
import type { Round } from '../../play/round.ts'
import { LAST_SECONDS } from '../../play/soundtrack.ts'
import { clock } from '../../text/formats.ts'
import { t } from '../../text/text.ts'
import { Digits, Figure } from '../../ui/figure.tsx'

const LAST_MOVES = 5

// Each figure is a component of its own, so that a change redraws that figure alone.

function Lead({ live, ghost }: { live: LiveGame; ghost: Ghost }): JSX.Element {
  const lead = live.round.state.value.score - ghost.state.value.score
  const { rival } = live
  const { game, players } = t()
  const name =
    rival && (isOwnTry(rival, live.start.game) ? players.lastTry.name : nameOfRival(rival))
  return (
    <span class={lead < 0 ? 'lead behind' : 'lead'}>
      {name ? game.leadOver(lead, name) : game.lead(lead)}
    </span>
  )
}

export function Score({ live, round }: { live: LiveGame; round: Round }): JSX.Element {
  const { common, format } = t()
  return (
    <Figure class="score" label={common.score} value={format.number(round.shownScore.value)}>
      {live.ghost && <Lead live={live} ghost={live.ghost} />}
      {round.session.deal.level && (
        <StarBar
          deal={round.session.deal}
          score={round.shownScore.value}
          won={isWon(round.state.value)}
        />
      )}
      {live.activity.counts && (
        <MedalChase
          deal={live.round.session.deal}
          score={live.round.shownScore.value}
          assisted={live.autosave.label.value.assists.length > 0}
          onPass={(words) => {
            // Targets that come late find a still board, which has no frame due to take the banner down.
            live.round.wake()
            live.banners.show(words, 'bottom')
          }}
        />
      )}
    </Figure>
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

function Par({ live }: { live: LiveGame }): JSX.Element {
  const par = live.hints.par.value
  return (
    <Figure class="time" label={t().game.par} value={par === null ? '…' : t().format.number(par)} />
  )
}

function Moves({ round, limit }: { round: Round; limit: number }): JSX.Element {
  const { movesLeft = 0 } = round.state.value
  const { viewer, format } = t()
  return (
    <Figure
      class={movesLeft > 0 && movesLeft <= LAST_MOVES ? 'time few' : 'time'}
      label={viewer.moves}
      value={format.number(movesLeft)}
    >
      <span class="time-bar" style={{ '--left': movesLeft / limit }} />
    </Figure>
  )
}

/** What the game is played against: a move limit, par or the clock. */
export function Measure({ live, round }: { live: LiveGame; round: Round }): JSX.Element {
  const { moves } = round.session.deal.options
  if (moves !== undefined) return <Moves round={round} limit={moves} />
  return live.ruleset.findPar ? <Par live={live} /> : <Time round={round} />
}

export function BoardFigure({ live, round }: { live: LiveGame; round: Round }): JSX.Element {
  return <live.ruleset.BoardFigure state={round.state.value} />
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

interface RivalProps {
  readonly rival: SharedGame
  readonly ghost: Ghost
  readonly round: Round
}

export function Rival({ rival, ghost, round }: RivalProps): JSX.Element {
  const { board, score } = ghost.state.value
  const own = round.state.value
  const bot = botOf(rival)
  return (
    <div class="card rival">
      <p>
        {bot && <BotFace bot={bot} mood={moodOf(score, own.score, own.over)} silent />}
        <span class="label">
          <RivalName rival={rival} />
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

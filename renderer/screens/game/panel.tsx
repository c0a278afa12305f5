import type { JSX } from 'preact'
import type { LiveGame } from '../../play/live-game.ts'
import { t } from '../../text/text.ts'
import { IconButton, WindowButtons } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Best, Combo, Par, Rival, Score, TilesLeft, Time } from './figures.tsx'

function Title({ live }: { live: LiveGame }): JSX.Element {
  const { name, daily, replay } = live.start.game
  const { modes, game, common } = t()
  return (
    <header>
      <p class="label">
        {name && <bdi>{name}</bdi>}
        {daily && <span class="tag">{game.daily}</span>}
        {live.autosave.assists.value.length > 0 && <span class="tag">{common.assisted}</span>}
      </p>
      <h1>{modes[replay.deal.mode].title}</h1>
    </header>
  )
}

function Steps({ live }: { live: LiveGame }): JSX.Element {
  const { round } = live
  const { game } = t()
  const idle = round.state.value.over || live.demonstration.value !== null
  return (
    <>
      <IconButton
        icon="undo"
        label={game.undo}
        disabled={idle || !round.session.canUndo}
        onClick={() => round.undo()}
      />
      <IconButton
        icon="redo"
        label={game.redo}
        disabled={idle || !round.session.canRedo}
        onClick={() => round.redo()}
      />
    </>
  )
}

export function Panel({ live }: { live: LiveGame }): JSX.Element {
  const { game } = t()
  const { rival } = live.start
  const { picks } = live.selection
  const demonstration = live.demonstration.value
  const round = demonstration?.round ?? live.round
  return (
    // A click here leaves the focus on the board, so that Space and Enter go on playing.
    <div class="panel" onMouseDown={(event) => event.preventDefault()}>
      <Title live={live} />
      <Score live={live} round={round} />
      {picks ? <Par live={live} /> : <Time round={round} />}
      {picks ? <TilesLeft round={round} /> : <Combo round={round} />}
      <Best live={live} />
      {rival && live.ghost && <Rival name={rival.name} ghost={live.ghost} />}
      <div class="tools">
        {round.session.mode.canUndo && <Steps live={live} />}
        <WindowButtons />
      </div>
      <div class="actions">
        <div class="help">
          <button
            class="button"
            disabled={demonstration !== null}
            onClick={() => live.hints.hint()}
          >
            <Icon name="hint" />
            {game.hint}
          </button>
          {picks && (
            <button class="button" disabled={demonstration !== null} onClick={() => live.showMe()}>
              <Icon name="eye" />
              {game.showMe}
            </button>
          )}
        </div>
        <button class="button primary" onClick={() => live.pause()}>
          {game.pause}
        </button>
        <button class="button" onClick={() => live.restart()}>
          {game.restart}
        </button>
        <button class="button" onClick={() => live.end()}>
          {game.endGame}
        </button>
      </div>
    </div>
  )
}

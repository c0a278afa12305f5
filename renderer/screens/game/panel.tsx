import type { JSX } from 'preact'
import type { Table } from '../../play/table.ts'
import { t } from '../../text/text.ts'
import { IconButton, WindowButtons } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Best, Combo, Par, Rival, Score, TilesLeft, Time } from './figures.tsx'

function Title({ table }: { table: Table }): JSX.Element {
  const { name, daily, replay } = table.start.game
  const { modes, game, common } = t()
  return (
    <header>
      <p class="label">
        {name && <bdi>{name}</bdi>}
        {daily && <span class="tag">{game.daily}</span>}
        {table.keeper.assists.value.length > 0 && <span class="tag">{common.assisted}</span>}
      </p>
      <h1>{modes[replay.deal.mode].title}</h1>
    </header>
  )
}

function Steps({ table }: { table: Table }): JSX.Element {
  const { round } = table
  const { game } = t()
  const idle = round.state.value.over || table.demonstration.value !== null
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

export function Panel({ table }: { table: Table }): JSX.Element {
  const { game } = t()
  const { rival } = table.start
  const { picks } = table.hand
  const demonstration = table.demonstration.value
  const round = demonstration?.round ?? table.round
  return (
    // A click here leaves the focus on the board, so that Space and Enter go on playing.
    <div class="panel" onMouseDown={(event) => event.preventDefault()}>
      <Title table={table} />
      <Score table={table} round={round} />
      {picks ? <Par table={table} /> : <Time round={round} />}
      {picks ? <TilesLeft round={round} /> : <Combo round={round} />}
      <Best table={table} />
      {rival && table.ghost && <Rival name={rival.name} ghost={table.ghost} />}
      <div class="tools">
        {round.session.mode.canUndo && <Steps table={table} />}
        <WindowButtons />
      </div>
      <div class="actions">
        <div class="help">
          <button
            class="button"
            disabled={demonstration !== null}
            onClick={() => table.adviser.hint()}
          >
            <Icon name="hint" />
            {game.hint}
          </button>
          {picks && (
            <button class="button" disabled={demonstration !== null} onClick={() => table.showMe()}>
              <Icon name="eye" />
              {game.showMe}
            </button>
          )}
        </div>
        <button class="button primary" onClick={() => table.pause()}>
          {game.pause}
        </button>
        <button class="button" onClick={() => table.restart()}>
          {game.restart}
        </button>
        <button class="button" onClick={() => table.end()}>
          {game.endGame}
        </button>
      </div>
    </div>
  )
}

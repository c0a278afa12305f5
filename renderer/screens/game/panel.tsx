import type { JSX } from 'preact'
import type { LiveGame } from '../../play/live-game.ts'
import { toggleRules } from '../../play/rules-dialog.tsx'
import { t } from '../../text/text.ts'
import { IconButton, WindowButtons } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { describeAssisted, describeDaily, describeTitle, levelName } from '../../text/describe.ts'
import { ShowMeButton, StopButtons } from './buttons.tsx'
import { Best, BoardFigure, Measure, Rival, Score } from './figures.tsx'
import { Goals } from './goals.tsx'

function Title({ live }: { live: LiveGame }): JSX.Element {
  const { name, daily, assists, replay } = live.autosave.label.value
  const { level } = replay.deal
  const { game, rules } = t()
  return (
    <header>
      <p class="label">
        {name && <bdi>{name}</bdi>}
        {daily && <span class="tag">{describeDaily(daily)}</span>}
        {!live.activity.counts && <span class="tag">{game.practice}</span>}
        {live.activity.counts && assists.length > 0 && (
          <span class="tag">{describeAssisted({ assists })}</span>
        )}
      </p>
      <h1>{describeTitle(replay.deal)}</h1>
      {level && (
        <p class="level-name">
          <bdi>{levelName(level)}</bdi>
        </p>
      )}
      <IconButton icon="book" label={rules.title} onClick={() => void toggleRules(replay.deal)} />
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
        disabled={!live.deadEnd.value && (idle || !round.session.canUndo)}
        onClick={() => live.undo()}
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
  const { rival } = live
  const demonstration = live.demonstration.value
  const round = demonstration?.round ?? live.round
  const { level } = round.session.deal
  return (
    // A click here leaves the focus on the board, so that Space and Enter go on playing.
    <div class={level ? 'panel level' : 'panel'} onMouseDown={(event) => event.preventDefault()}>
      <Title live={live} />
      <Score live={live} round={round} />
      <Measure live={live} round={round} />
      {level ? <Goals round={round} /> : <BoardFigure live={live} round={round} />}
      {!level && <Best live={live} />}
      {rival && live.ghost && <Rival rival={rival} ghost={live.ghost} round={live.round} />}
      <div class="tools">
        {round.session.mode.canUndo && <Steps live={live} />}
        <WindowButtons />
      </div>
      <div class="actions">
        <div class="help">
          <button class="button" disabled={demonstration !== null} onClick={() => live.hint()}>
            <Icon name="hint" />
            {game.hint}
          </button>
          <ShowMeButton live={live} />
        </div>
        <button class="button primary" onClick={() => live.pause()}>
          {game.pause}
        </button>
        <StopButtons live={live} />
      </div>
    </div>
  )
}

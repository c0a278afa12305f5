import type { JSX } from 'preact'
import { kindIdOf } from 'gemfall-core/internal/game'
import type { LiveGame } from '../../play/live-game.ts'
import { toggleRules } from '../../play/rules-dialog.tsx'
import { describeAssisted, describeDaily } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { IconButton, WindowButtons } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { ShowMeButton, StopButtons } from './buttons.tsx'
import { Rival } from './rival.tsx'

function Title({ live }: { live: LiveGame }): JSX.Element {
  const label = live.label.value
  const { name, daily, assists, replay } = label
  const { kind, counts } = live
  const { deal } = replay
  const { game, rules } = t()
  const tag = kind.tag?.(label) ?? (assists.length > 0 && describeAssisted({ assists }))
  const [title, date = daily && describeDaily(daily)] = kind.heading?.(deal) ?? [kind.title(deal)]
  return (
    <header class="card">
      <p class="label">
        {name && <bdi>{name}</bdi>}
        {date && <span class="tag">{date}</span>}
        {!counts && <span class="tag">{game.practice}</span>}
        {counts && tag && <span class="tag">{tag}</span>}
      </p>
      <h1>{title}</h1>
      {kind.subtitle && (
        <p class="subtitle">
          <bdi>{kind.subtitle(deal)}</bdi>
        </p>
      )}
      <IconButton icon="book" label={rules.title} onClick={() => void toggleRules(deal)} />
    </header>
  )
}

function Steps({ live }: { live: LiveGame }): JSX.Element {
  const { round } = live
  const { game } = t()
  const idle = round.state.value.over || live.demonstration.value !== null
  const { takeBack } = live.conduct
  if (takeBack)
    return (
      <IconButton
        icon="undo"
        label={takeBack.label()}
        disabled={!takeBack.isOpen()}
        onClick={() => live.undo()}
      />
    )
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
        onClick={() => live.redo()}
      />
    </>
  )
}

export function Panel({ live }: { live: LiveGame }): JSX.Element {
  const { game } = t()
  const { kind, rival } = live
  const demonstration = live.demonstration.value
  const round = demonstration?.round ?? live.round
  return (
    // A click here leaves the focus on the board, so that Space and Enter go on playing.
    <div
      class="panel"
      data-kind={kindIdOf(round.session.deal)}
      onMouseDown={(event) => event.preventDefault()}
    >
      <Title live={live} />
      <kind.Panel live={live} round={round} />
      {rival && live.ghost && <Rival rival={rival} ghost={live.ghost} round={live.round} />}
      <div class="tools">
        {round.session.mode.canUndo && <Steps live={live} />}
        <WindowButtons />
      </div>
      <div class="actions">
        <div class="help">
          <button
            class="button"
            disabled={demonstration !== null || !round.playersTurn.value}
            onClick={() => live.hint()}
          >
            <Icon name="hint" />
            {game.hint}
          </button>
          <ShowMeButton live={live} />
        </div>
        <button class="button pause" onClick={() => live.pause()}>
          <Icon name="pause" />
          {game.pause}
        </button>
        <StopButtons live={live} />
      </div>
    </div>
  )
}

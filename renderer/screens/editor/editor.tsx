import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { dispatch } from '../../input/actions.ts'
import { type Screens, back } from '../../state/routes.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { type Bench, benchFor } from './bench.ts'
import { Brushes } from './brushes.tsx'
import { measureLevel, play, rename, send, surpriseMe, verdictOn } from './commands.ts'
import { Easel } from './easel.tsx'
import { Advice } from './mistakes.tsx'
import { useShortcuts } from './shortcuts.ts'
import { Terms } from './terms.tsx'
import './editor.css'

function Saved({ bench }: { bench: Bench }): JSX.Element {
  const { editor } = t()
  const state = bench.keeper.state.value
  if (state === 'refused')
    return (
      <span class="editor-saved error" role="alert" title={editor.notSavedHelp}>
        <Icon name="warning" /> {editor.notSaved}
      </span>
    )
  return (
    <span class="editor-saved" data-state={state}>
      <Icon name="check" /> <span>{editor.saved}</span>
    </span>
  )
}

function Header({ bench }: { bench: Bench }): JSX.Element {
  const { workshop, common, game, keys, levels } = t()
  const { past, present, future } = bench.edits.value
  return (
    <header>
      <IconButton icon="back" label={common.back} onClick={back} />
      <h1 dir="auto">{levels.name(present.level)}</h1>
      <IconButton icon="pencil" label={workshop.rename} onClick={() => void rename(bench)} />
      <Saved bench={bench} />
      <IconButton
        icon="undo"
        label={game.undo}
        disabled={past.length === 0}
        onClick={() => bench.undo()}
      />
      <IconButton
        icon="redo"
        label={game.redo}
        disabled={future.length === 0}
        onClick={() => bench.redo()}
      />
      <IconButton icon="keys" label={keys.title} onClick={() => dispatch({ kind: 'keys' })} />
    </header>
  )
}

function Actions({ bench }: { bench: Bench }): JSX.Element {
  const { editor, workshop, journey } = t()
  const verdict = verdictOn(bench.draft.value)
  return (
    <div class="editor-actions">
      <button type="button" class="button surprise" onClick={() => void surpriseMe(bench)}>
        <Icon name="dice" />
        {workshop.surprise}
      </button>
      <button
        type="button"
        class="button"
        aria-label={editor.measure}
        aria-description={verdict && editor.hardness[verdict]}
        onClick={() => void measureLevel(bench)}
      >
        <Icon name="gauge" />
        {editor.measure}
        {verdict && <span class="tag">{editor.hardness[verdict]}</span>}
      </button>
      <button type="button" class="button" onClick={() => void send(bench)}>
        <Icon name="share" />
        {workshop.send}
      </button>
      <button type="button" class="button primary" onClick={() => void play(bench)}>
        <Icon name="play" />
        {journey.play}
      </button>
    </div>
  )
}

export function Editor({ level }: Screens['editor']): JSX.Element {
  const [bench] = useState(() => benchFor(level))
  useLayoutEffect(() => bench.keeper.watch(), [bench])
  useShortcuts(bench)
  return (
    <main class="editor">
      <Header bench={bench} />
      <Brushes bench={bench} />
      <Easel bench={bench} />
      <Advice bench={bench} />
      <Terms bench={bench} />
      <Actions bench={bench} />
    </main>
  )
}

import type { JSX } from 'preact'
import { cellAt, cellName } from 'gemfall-core/internal/board'
import { type LevelDraft, type Mistake, mistakesIn, tidyLevel } from 'gemfall-core/internal/formats'
import { padInUse } from '../../input/actions.ts'
import { focusOn } from '../../input/controls.ts'
import { sound } from '../../sound/index.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import type { Bench } from './bench.ts'
import { brushHelp, brushName } from './brushes.tsx'

/** So many of a mistake's cells are read out. */
const CELLS_NAMED = 5

function describeMistake(mistake: Mistake): string {
  const { editor, board } = t()
  const { mistakes } = editor
  switch (mistake.cause) {
    case 'colour-not-in-play':
      return mistakes.colour(board.colours[mistake.colour], mistake.colour)
    case 'none-on-board':
      return mistakes.none[mistake.obstacle]
    case 'out-of-reach':
      return mistake.obstacle === 'relic' ? mistakes.stuckRelic : mistakes[mistake.cause]
    default:
      return mistakes[mistake.cause]
  }
}

/** The control with which it is mended. */
function placeOf({ cause, cells, goal }: Mistake): HTMLElement | undefined {
  const all = (selector: string) => [
    ...document.querySelectorAll<HTMLElement>(`.editor ${selector}`),
  ]
  if (cause === 'no-goal') return all('.add-goal')[0]
  if (cause === 'bad-stars') return all('.editor-stars [type="number"]').at(-1)
  if (cells || goal === undefined || cause === 'none-on-board') return all('[role="grid"]')[0]
  const row = all('.goal-row')[goal]
  const count = cause === 'goal-too-high' ? row?.querySelector('input') : null
  return count ?? row?.querySelector('button') ?? undefined
}

/** The level to play, measure or send. With a mistake in it, the player is led there instead. */
export function soundLevel(bench: Bench): LevelDraft | null {
  const draft = bench.draft.peek()
  const mistakes = mistakesIn(draft)
  const [first] = mistakes
  if (!first) return tidyLevel(draft)
  bench.refuse(mistakes)
  sound.cue('knock')
  const [index] = first.cells ?? []
  if (index !== undefined) bench.aimAt(cellAt(bench.board.peek(), index))
  focusOn(placeOf(first))
  return null
}

/** A pad's buttons have no tips to hover over. */
function PadButtons(): JSX.Element {
  const { editor, keys, game } = t()
  const uses = { A: editor.keys.paint, X: keys.erase, 'LB RB': editor.palette, Y: game.undo }
  return (
    <span class="pad-buttons" aria-hidden="true">
      {Object.entries(uses).map(([button, use]) => (
        <span key={button}>
          <kbd>{button}</kbd>
          {use}
        </span>
      ))}
    </span>
  )
}

/** The first mistake, or else what has just happened, or what the brush in hand paints. */
export function Advice({ bench }: { bench: Bench }): JSX.Element {
  const [mistake, ...others] = bench.mistakes.value
  const brush = bench.brush.value
  const news = bench.news.value
  const cells = (mistake?.cells ?? []).slice(0, CELLS_NAMED)
  return (
    <div class="editor-advice" role="status">
      {mistake ? (
        <p key={bench.refusals.value} class="mistake">
          <Icon name="warning" />
          <span>{describeMistake(mistake)}</span>
          <span class="unseen">
            {cells.map((index) => cellName(cellAt(bench.board.value, index))).join(', ')}
          </span>
          {others.length > 0 && <span class="tag">+{others.length}</span>}
        </p>
      ) : news ? (
        <p key={news} class="news">
          <Icon name="flag" />
          {news}
        </p>
      ) : (
        <p key="help">
          <b>{brushName(brush)}</b> {padInUse.value ? <PadButtons /> : brushHelp(brush)}
        </p>
      )}
    </div>
  )
}

import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import type { PastResult } from 'gemfall-core/internal/progress'
import type { RatedPuzzle } from 'gemfall-core/internal/puzzles'
import { PuzzlePicture } from '../../../board/puzzle-picture.tsx'
import { describeGoal } from '../../../text/describe-puzzle.ts'
import { t } from '../../../text/text.ts'
import { Icon, type IconName } from '../../../ui/icon.tsx'
import { favourites, toggleFavourite } from './start.ts'
import './tile.css'

const MARKS: Readonly<Record<PastResult, IconName>> = {
  solved: 'check',
  mended: 'check',
  missed: 'close',
  played: 'puzzle',
  unfinished: 'clock',
}

export function Heart({ puzzle, about }: { puzzle: RatedPuzzle; about?: string }): JSX.Element {
  const { favourite } = t().puzzleHistory
  return (
    <button
      class="tile-tool heart"
      aria-label={favourite}
      aria-describedby={about}
      title={favourite}
      aria-pressed={Boolean(favourites.value[puzzle.id])}
      onClick={() => toggleFavourite(puzzle)}
    >
      <Icon name="heart" />
    </button>
  )
}

/** By its last theme, which is the most telling. But that would give away a puzzle that is still to do. */
export function nameTile(puzzle: RatedPuzzle, result: PastResult): string {
  const theme = puzzle.themes.at(-1)
  return theme && result !== 'unfinished' ? t().puzzles.themes[theme].name : describeGoal(puzzle)
}

interface Props {
  readonly puzzle: RatedPuzzle
  readonly result: PastResult
  /** Of the button that plays it. */
  readonly label: string
  readonly caption: string
  /** Among its like, for a staggered entrance. */
  readonly place?: number
  readonly onPlay: () => unknown
  readonly onSolution: () => unknown
}

/** A puzzle that was played, as a small board: to play again, to step through, or to give a heart. */
export function PuzzleTile(props: Props): JSX.Element {
  const { puzzle, result, label, caption, place, onPlay, onSolution } = props
  const { puzzles, puzzleHistory } = t()
  const id = useId()
  return (
    <li class="card puzzle-tile" data-result={result} style={{ '--place': place }}>
      <button
        id={id}
        class="tile-board"
        aria-label={label}
        title={puzzleHistory.results[result]}
        onClick={onPlay}
      >
        <span class="tile-picture">
          <PuzzlePicture puzzle={puzzle} />
        </span>
        <span class="tile-mark">
          <Icon name={MARKS[result]} />
        </span>
        <b>{nameTile(puzzle, result)}</b>
      </button>
      <p>
        <small>{caption}</small>
        {result !== 'unfinished' && (
          <button
            class="tile-tool"
            aria-label={puzzles.solution}
            aria-describedby={id}
            title={puzzles.solution}
            onClick={onSolution}
          >
            <Icon name="eye" />
          </button>
        )}
        <Heart puzzle={puzzle} about={id} />
      </p>
    </li>
  )
}

import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import {
  type Miss,
  type PuzzleRecord,
  type PuzzleTry,
  isRated,
  isRepeat,
  localDate,
  ratingChange,
  withSteps,
  withTry,
} from 'gemfall-core/internal/progress'
import { type TrySteps, openAttempt, resultOf } from 'gemfall-core/internal/puzzles'
import { SpecialRecipe } from '../../../board/special-pictures.tsx'
import { dismissMiss, playAgain, playNext } from './start.ts'
import { bridge } from '../../../state/bridge.ts'
import { isGentle } from '../../../state/players.ts'
import type { Screens } from '../../../state/routes.ts'
import type { Series } from '../../../state/series.ts'
import { nameDate } from '../../../text/dates.ts'
import { describeMiss, describeRating } from '../../../text/describe-puzzle.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { IconButton } from '../../../ui/buttons.tsx'
import { Figure } from '../../../ui/figure.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { visitState } from '../../../ui/visit-state.ts'
import { LivePuzzle } from './live-puzzle.ts'
import { Coach, Footnote, NextButtons, Onward, Panel } from './parts.tsx'
import { Standing } from './standing.tsx'
import { Table } from './table.tsx'

/** Back from a miss's game finds the puzzle as it was left. */
const useLatest = visitState<{ tried: PuzzleTry | null }>(() => ({ tried: null }))

interface Visit {
  readonly live: LivePuzzle
  readonly tried: PuzzleTry
  readonly record: PuzzleRecord
  readonly series: Series
  /** What the try has done to the rating, if that is shown. */
  readonly points: number | undefined
}

interface Leads {
  readonly onShare: () => void
  readonly onSeeGame: (miss: Miss) => void
}

function titleOf({ source: own }: PuzzleTry, { rush, after: source = own }: Series): string {
  const { puzzles } = t()
  if (rush) return puzzles.rush.title
  if (source.kind === 'daily') return puzzles.daily
  if (source.kind === 'miss') return puzzles.misses.title
  const [theme, another] = (source.kind === 'rated' && source.themes) || []
  return theme && !another ? puzzles.themes[theme].name : puzzles.puzzle
}

function Change({ points }: { points: number | undefined }): JSX.Element | null {
  if (points === undefined) return null
  return <b class={points < 0 ? 'change down' : 'change'}>{t().format.signed(points)}</b>
}

/** Themes would give the answer away, so they are told last. */
function Notes({ live, tried }: Visit): JSX.Element | null {
  const { puzzles } = t()
  const { goal, themes } = tried.puzzle
  if (live.isOver) {
    return (
      <ul class="aside">
        {themes
          .filter((theme) => theme !== 'duel')
          .map((theme) => (
            <li key={theme}>
              <b>{puzzles.themes[theme].name}</b> · {puzzles.themes[theme].line}
            </li>
          ))}
      </ul>
    )
  }
  if (live.stage.value.kind !== 'asking' || goal.kind !== 'make') return null
  return (
    <p class="recipe">
      <SpecialRecipe special={goal.special} />
    </p>
  )
}

function Origin({
  tried: { puzzle },
  record,
  series,
  onSeeGame,
}: Visit & Leads): JSX.Element | null {
  const { puzzles, format } = t()
  const { after, miss } = series
  if (after?.kind === 'daily')
    return <p class="aside origin">{nameDate(after.date, 'day', format.locale)}</p>
  if (!miss) return null
  return (
    <p class="aside origin">
      <span>{describeMiss(miss, record.misses[puzzle.id])}</span>
      <IconButton icon="play" label={puzzles.misses.seeGame} onClick={() => onSeeGame(miss)} />
      <IconButton
        icon="trash"
        label={puzzles.misses.dismiss}
        onClick={() => void dismissMiss(miss, () => playNext(puzzle, series))}
      />
    </p>
  )
}

function Choices({ live, tried, record, series }: Visit): JSX.Element {
  const { puzzles, game } = t()
  if (live.isOver) {
    return (
      <Onward endedBy="move">
        <NextButtons
          onNext={() => void playNext(tried.puzzle, series)}
          onAgain={() => void playAgain(tried.puzzle, series)}
        />
      </Onward>
    )
  }
  const stake = isRated(record, tried) ? puzzles.atStake : puzzles.unrated
  // A click here leaves the focus on the board, so that Space and Enter go on playing.
  return (
    <>
      <div class="buttons help" onMouseDown={(event) => event.preventDefault()}>
        <button class="button" onClick={() => void live.hint()}>
          <Icon name="hint" /> {live.stage.value.kind === 'hint' ? puzzles.showMove : game.hint}
        </button>
        <button class="button" onClick={() => void live.showSolution()}>
          <Icon name="eye" /> {puzzles.solution}
        </button>
      </div>
      <Footnote>{!isGentle.value && !resultOf(tried) && stake}</Footnote>
    </>
  )
}

/** Opens the puzzle where it was left, and stores each step of it. */
export function useVisit(opened: Screens['puzzle']): Visit {
  const [latest, change] = useLatest()
  const tried = latest.tried ?? opened.tried
  const { puzzle } = tried
  const live = useMemo(() => {
    let current = tried
    const onStep = (steps: TrySteps): void => {
      current = withSteps(current, steps, new Date())
      change({ tried: current })
      if (current.source.kind !== 'again') void keep(current)
    }
    // The same try may be open in the terminal, and have failed there.
    const keep = async (step: PuzzleTry): Promise<void> => {
      await bridge.call('keepTry', step)
      if (resultOf(step) === 'failed') return
      const stored = await bridge.call('loadTry', step.id)
      if (stored && resultOf(stored) === 'failed' && resultOf(current) !== 'failed')
        opening.noteHelp()
    }
    const repeat = isRepeat(opened.record, opened.tried, localDate(new Date()))
    const opening = new LivePuzzle(openAttempt(puzzle, { steps: tried, repeat }), onStep)
    return opening
  }, [])
  const record = useMemo(() => withTry(opened.record, tried), [tried])
  const points = isGentle.value ? undefined : ratingChange(record, tried)
  const { after = tried.source, miss, rush } = opened
  return { live, tried, record, points, series: { after, miss, rush } }
}

export function PuzzlePanel(props: Visit & Leads): JSX.Element {
  const { puzzles, results } = t()
  const { live, tried, record, points } = props
  const { puzzle, isOver } = live
  const rating = describeRating(record.rating)
  useEffect(() => {
    if (isOver && points !== undefined) announce(puzzles.ratingNow(rating, points))
  }, [isOver])
  return (
    <Panel
      title={titleOf(tried, props.series)}
      choices={<Choices {...props} />}
      tool={<IconButton icon="share" label={results.share} onClick={props.onShare} />}
    >
      {!isGentle.value && (
        <div class="puzzle-figures">
          <Figure class="own" label={puzzles.yourRating} value={rating}>
            <Change points={points} />
          </Figure>
          <Figure label={puzzles.puzzle} value={String(puzzle.rating)}>
            <small class="aside" title={puzzles.estimates}>
              {puzzles.estimated}
            </small>
          </Figure>
        </div>
      )}
      <Origin {...props} />
      {puzzle.duel && <Standing live={live} />}
      <Coach live={live}>
        <Notes {...props} />
      </Coach>
    </Panel>
  )
}

export function PuzzleTable({ live, tried, points }: Visit): JSX.Element {
  return <Table live={live}>{resultOf(tried) === 'passed' && <Change points={points} />}</Table>
}

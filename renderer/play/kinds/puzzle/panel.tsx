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
import { RewardNews } from '../../../rewards/reward-news.tsx'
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
import { Coach, Footnote, NextButtons, Onward, Panel, leaveFocus } from './parts.tsx'
import { Standing } from './standing.tsx'
import { Stepper } from './stepper.tsx'
import { Table } from './table.tsx'
import { Heart } from './tile.tsx'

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

function titleOf({ source: own }: PuzzleTry, { rush, past, after: source = own }: Series): string {
  const { puzzles, puzzleHistory } = t()
  if (past) return puzzleHistory.series[past.list]
  if (rush) return puzzles.rush.title
  if (source.kind === 'daily') return puzzles.daily
  if (source.kind === 'miss') return puzzles.misses.title
  const [theme, another] = (source.kind === 'rated' && source.themes) || []
  if (another) return puzzleHistory.mix.title
  return theme ? puzzles.themes[theme].name : puzzles.puzzle
}

function Change({ points }: { points: number | undefined }): JSX.Element | null {
  if (points === undefined) return null
  return <b class={points < 0 ? 'change down' : 'change'}>{t().format.signed(points)}</b>
}

const wasFailed = ({ past }: Series): boolean => past?.left[0]?.result === 'missed'

/** Themes would give the answer away, so they are told last. */
function Notes({ live, tried, series }: Visit): JSX.Element | null {
  const { puzzles, puzzleHistory } = t()
  const { goal, themes } = tried.puzzle
  if (live.isOver && live.stage.value.kind !== 'showing') {
    return (
      <ul class="aside">
        {wasFailed(series) && resultOf(tried) === 'passed' && (
          <li class="mended">{puzzleHistory.mended}</li>
        )}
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
  const { puzzles, puzzleHistory, format } = t()
  const { after, miss, past } = series
  if (past && past.list !== 'all')
    return <p class="aside origin">{puzzleHistory.toCome(past.left.length - 1)}</p>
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
  const { puzzles, puzzleHistory, game } = t()
  if (live.isOver) {
    return (
      <>
        {live.solution.length > 0 && <Stepper live={live} />}
        <Onward endedBy="move">
          <NextButtons
            onNext={() => void playNext(tried.puzzle, series)}
            onAgain={() => void playAgain(tried.puzzle, series)}
          />
        </Onward>
      </>
    )
  }
  const rating = isRated(record, tried) ? puzzles.atStake : puzzles.unrated
  const stake = wasFailed(series) ? puzzleHistory.toMend : !isGentle.value && rating
  return (
    <>
      <div class="buttons puzzle-help" onMouseDown={leaveFocus}>
        <button class="button" onClick={() => void live.hint()}>
          <Icon name="hint" /> {live.stage.value.kind === 'hint' ? puzzles.showMove : game.hint}
        </button>
        <button class="button" onClick={() => void live.showSolution()}>
          <Icon name="eye" /> {puzzles.solution}
        </button>
      </div>
      <Footnote>{!resultOf(tried) && stake}</Footnote>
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
      // Practice is stored only if it goes well, since that takes a puzzle off the failed list.
      if (current.source.kind !== 'again' || resultOf(current) === 'passed') void keep(current)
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
    const attempt = openAttempt(puzzle, { steps: tried, repeat })
    const opening = new LivePuzzle(
      attempt,
      onStep,
      tried.source.kind === 'again' && opened.tried.shown,
    )
    return opening
  }, [])
  const record = useMemo(() => withTry(opened.record, tried), [tried])
  const points = isGentle.value ? undefined : ratingChange(record, tried)
  const { after = tried.source, miss, rush, past } = opened
  return { live, tried, record, points, series: { after, miss, rush, past } }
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
      <Coach live={live} corner={<Heart puzzle={puzzle} />}>
        <Notes {...props} />
      </Coach>
      {isOver && tried.solved && (
        <div class="news">
          <RewardNews />
        </div>
      )}
    </Panel>
  )
}

export function PuzzleTable({ live, tried, points }: Visit): JSX.Element {
  return <Table live={live}>{resultOf(tried) === 'passed' && <Change points={points} />}</Table>
}

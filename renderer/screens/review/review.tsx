import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { startDeal } from 'gemfall-core/internal/game'
import { BoardCanvas } from '../../board/board-canvas.tsx'
import { BoardView } from '../../board/board-view.ts'
import { MoveMarks } from '../../board/move-marks.tsx'
import { showStill } from '../../replay/clip.ts'
import { ReplayLayout, Working } from '../../replay/layout.tsx'
import { useTimeline } from '../../replay/use-timeline.ts'
import { type Shown, go } from '../../state/routes.ts'
import { t } from '../../text/text.ts'
import { Coordinates } from './coordinates.tsx'
import { ClearingNote, Figures, Misses } from './findings.tsx'
import { MoveCard } from './move-card.tsx'
import { MoveChart } from './move-chart.tsx'
import { Study } from './study.ts'
import { useReview } from './use-review.ts'
import './review.css'

function Marks({ study }: { study: Study }): JSX.Element {
  const { board } = study.state.value
  return (
    <>
      <Coordinates size={board} />
      <MoveMarks board={board} marks={study.marks} />
    </>
  )
}

function Desk({ study, game, own }: Shown & { study: Study }): JSX.Element {
  const words = t().review
  useLayoutEffect(() => {
    study.step(0)
    return () => study.close()
  }, [])
  if (study.review.verdicts.length === 0) return <p class="card empty">{words.noMoves}</p>
  return (
    <>
      <Figures review={study.review} />
      <MoveChart study={study} />
      <MoveCard
        study={study}
        onWatch={() => go('viewer', { game, own, move: study.index.peek() })}
      />
      <div class="lessons">
        <Misses study={study} />
        <ClearingNote study={study} />
        <p class="aside">{study.picks ? words.aboutPicks : words.aboutSwaps}</p>
      </div>
    </>
  )
}

export function ReviewScreen({ game, own }: Shown): JSX.Element {
  const { review: words, common } = t()
  const timeline = useTimeline(game.replay)
  const review = useReview({ game, own })
  const view = useMemo(() => {
    const { state } = startDeal(game.replay.deal)
    const made = new BoardView(state.board)
    showStill(made, state, 0)
    return made
  }, [])
  const ready = typeof timeline !== 'number' && typeof review === 'object'
  const study = useMemo(() => (ready ? new Study(timeline, review, view) : null), [ready])
  const board = <BoardCanvas view={view}>{study && <Marks study={study} />}</BoardCanvas>
  return (
    <ReplayLayout class="review" title={common.review} game={game} board={board}>
      {study ? (
        <Desk study={study} game={game} own={own} />
      ) : review === 'failed' ? (
        <p class="card empty" role="alert">
          {words.failed}
        </p>
      ) : (
        <Working label={words.working} done={typeof review === 'number' ? review : 1} />
      )}
    </ReplayLayout>
  )
}

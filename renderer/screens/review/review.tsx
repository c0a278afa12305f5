import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { modeOf, startDeal } from 'gemfall-core/internal/game'
import type { Move } from 'gemfall-core/internal/rules'
import { BoardCanvas } from '../../board/board-canvas.tsx'
import { Coordinates } from '../../board/coordinates.tsx'
import { MoveMarks } from '../../board/move-marks.tsx'
import { crossBoundary, useActions } from '../../input/actions.ts'
import { playAloud } from '../../play/aloud.ts'
import { Round, type Source } from '../../play/round.ts'
import { Position } from '../../play/sources.ts'
import { useReview } from '../../play/use-review.ts'
import { ReplayLayout } from '../../replay/layout.tsx'
import { useTimeline } from '../../replay/use-timeline.ts'
import { type Shown, go } from '../../state/routes.ts'
import { t } from '../../text/text.ts'
import { visitState } from '../../ui/visit-state.ts'
import { ClearingNote, Figures, Misses, TipCard } from './findings.tsx'
import { type Door, Moments } from './moments.tsx'
import { MoveCard } from './move-card.tsx'
import { MoveChart } from './move-chart.tsx'
import { RetryCard } from './retry-card.tsx'
import { Walkthrough } from './walkthrough.ts'
import './review.css'

/** A swap of a foreseen line, and whose it is. */
function Pointed({ walk, move }: { walk: Walkthrough; move: Move }): JSX.Element {
  const words = t().duelReview
  const { shown } = walk
  const mover = shown.duel?.mover ?? 0
  const isReply = mover !== walk.moment.value.state.duel?.mover
  return (
    <>
      <MoveMarks state={shown} marks={[{ move, tone: 'choice' }]} />
      <p class="foreseen" data-side={mover}>
        {isReply ? words.reply(walk.nameOf(mover)) : words.secondSwap}
      </p>
    </>
  )
}

function Marks({ walk }: { walk: Walkthrough }): JSX.Element {
  const { state } = walk.moment.value
  const pointed = walk.pointed.value
  return (
    <>
      <Coordinates size={state.board} />
      <MoveMarks state={state} marks={walk.marks} />
      {pointed && <Pointed walk={walk} move={pointed} />}
    </>
  )
}

function Standing({ walk }: { walk: Walkthrough }): JSX.Element | null {
  const { kind, timeline } = walk
  if (!kind.Standing) return null
  return (
    <div class="figures">
      <kind.Standing game={walk.game} deal={timeline.replay.deal} state={walk.shown} />
    </div>
  )
}

/** Try it takes the desk's place for a while, and gives it back scrolled as it was. */
function useDeskKept(isTaken: boolean): void {
  // Read while rendering, since the desk is still the old one then.
  const top = useMemo(() => document.querySelector('.desk')?.scrollTop, [isTaken])
  useLayoutEffect(() => {
    const desk = document.querySelector('.desk')
    if (!isTaken) return undefined
    desk?.scrollTo({ top: 0, behavior: 'instant' })
    return () => desk?.scrollTo({ top, behavior: 'instant' })
  }, [isTaken])
}

function Desk({ walk, game, own }: Shown & { walk: Walkthrough }): JSX.Element {
  const words = t().review
  const { verdicts, forfeited } = walk.review
  const retry = walk.retry.value
  useDeskKept(retry !== null)
  useLayoutEffect(() => {
    walk.step(0)
    return () => walk.close()
  }, [])
  if (retry)
    return (
      <>
        <Standing walk={walk} />
        <RetryCard walk={walk} retry={retry} />
      </>
    )
  return (
    <>
      <Figures walk={walk} />
      <MoveChart walk={walk} />
      <Standing walk={walk} />
      <MoveCard walk={walk} onWatch={() => go('viewer', { game, own, move: walk.index.peek() })} />
      <div class="takeaways">
        <Misses walk={walk} />
        {walk.review.habits.length > 0 && <TipCard walk={walk} withCost />}
        {forfeited && <p class="clearing">{words.forfeited(forfeited)}</p>}
        <ClearingNote walk={walk} />
        <p class="aside">
          {walk.ruleset.measure().about}{' '}
          {verdicts.some(({ grade }) => grade === 'hinted') && words.hintedLeftOut}
        </p>
      </div>
    </>
  )
}

interface DetailsProps extends Shown {
  readonly walk: Walkthrough
  readonly round: Round<Source>
  readonly onBack: () => void
}

/** Every move on the large board, with all the figures. */
function Details({ walk, round, game, own, onBack }: DetailsProps): JSX.Element {
  const retry = walk.retry.value
  useActions(({ kind }) => {
    if (kind !== 'back' || retry) return false
    onBack()
    return true
  })
  const board = (
    <BoardCanvas view={(retry?.round ?? round).view}>
      <Marks walk={walk} />
    </BoardCanvas>
  )
  return (
    <ReplayLayout
      class={retry && !retry.wantsMove ? 'review judged' : 'review'}
      title={t().common.review}
      game={game}
      board={board}
      onBack={retry ? () => walk.stopTrying() : onBack}
    >
      <Desk walk={walk} game={game} own={own} />
    </ReplayLayout>
  )
}

const usePage = visitState<{ inDetails: boolean; door: Door | null }>(() => ({
  inDetails: false,
  door: null,
}))

export function ReviewScreen({ game, own }: Shown): JSX.Element {
  const [{ inDetails, door }, turnTo] = usePage()
  const timeline = useTimeline(game.replay)
  const review = useReview({ game, own })
  const round = useMemo(() => {
    const { deal } = game.replay
    return new Round<Source>(new Position(modeOf(deal), startDeal(deal).state, 0))
  }, [])
  useLayoutEffect(() => {
    playAloud(round)
    return () => round.close()
  }, [])
  const ready = typeof timeline !== 'number' && typeof review === 'object'
  const walk = useMemo(
    () => (ready ? new Walkthrough({ game, own }, timeline, review, round) : null),
    [ready],
  )
  useLayoutEffect(() => {
    crossBoundary()
    if (door !== 'all') document.querySelector('.move')?.scrollIntoView({ block: 'nearest' })
  }, [inDetails])
  if (walk && inDetails) {
    const leave = (): void => turnTo({ inDetails: false })
    return <Details walk={walk} round={round} game={game} own={own} onBack={leave} />
  }
  const open = (through: Door): void => {
    if (typeof through === 'number') walk?.go(through)
    turnTo({ inDetails: true, door: through })
  }
  const waiting = typeof review === 'object' ? 1 : review
  return <Moments game={game} walk={walk ?? waiting} door={door} onOpen={open} />
}

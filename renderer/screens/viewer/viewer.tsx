import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { type Timeline, kindRules, modeOf } from 'gemfall-core/internal/game'
import { BoardCanvas } from '../../board/board-canvas.tsx'
import { MoveMarks } from '../../board/move-marks.tsx'
import { useActions } from '../../input/actions.ts'
import { kindOf } from '../../play/kinds/kinds.ts'
import { rulesetOf } from '../../play/rulesets/rulesets.ts'
import { startGame } from '../../play/start-game.ts'
import { ReplayLayout, Working } from '../../replay/layout.tsx'
import { useKeys } from '../../replay/use-keys.ts'
import { useTimeline } from '../../replay/use-timeline.ts'
import { codeToShare, copy, exportReplay } from '../../share/sharing.tsx'
import { type Screens, type Shown, go } from '../../state/routes.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Choice } from '../../ui/fields.tsx'
import { Figure } from '../../ui/figure.tsx'
import { Icon } from '../../ui/icon.tsx'
import { labelOfUse } from '../../ui/key-labels.ts'
import { visitState } from '../../ui/visit-state.ts'
import { LeadScrubber } from './lead-scrubber.tsx'
import { withSwapsShown } from './pacing.ts'
import { ScoreChart } from './score-chart.tsx'
import { type Place, SPEEDS, Transport } from './transport.ts'
import './viewer.css'

const useLeft = visitState<{ left: Place | null }>(() => ({ left: null }))

interface Part {
  readonly transport: Transport
}

function Figures({ game, transport }: Part & Pick<Shown, 'game'>): JSX.Element {
  const { common, viewer, format } = t()
  const { deal } = transport.timeline.replay
  const { Watched } = kindOf(deal)
  const state = transport.state.value
  return (
    <div class="figures">
      {!state.duel && (
        <>
          <Figure class="score" label={common.score} value={format.number(state.score)} />
          <Figure label={viewer.moves} value={format.number(transport.made.value)} />
        </>
      )}
      <Watched game={game} deal={deal} state={state} second={transport.second.value} />
    </div>
  )
}

function Buttons({ transport }: Part): JSX.Element {
  const { viewer } = t()
  const playing = transport.playing.value
  const speed = transport.speed.value
  const ended = !playing && transport.position.value >= transport.duration
  const changeSpeed = (way: number) => () =>
    transport.setSpeed(SPEEDS[SPEEDS.findIndex((each) => each === speed) + way] ?? speed)
  useKeys({ '-': changeSpeed(-1), '+': changeSpeed(1), '=': changeSpeed(1) })
  return (
    <div class="transport">
      <IconButton icon="stepBack" label={viewer.previous} onClick={() => transport.stepBack()} />
      <IconButton
        icon={playing ? 'pause' : ended ? 'undo' : 'play'}
        label={playing ? viewer.pause : ended ? viewer.again : viewer.play}
        onClick={() => transport.toggle()}
      />
      <IconButton icon="stepOn" label={viewer.next} onClick={() => transport.stepOn()} />
      <Choice
        label={viewer.speed}
        value={speed}
        choices={SPEEDS.map((each) => [each, each < 1 ? '½×' : `${each}×`] as const)}
        onChange={(chosen) => transport.setSpeed(chosen)}
      />
    </div>
  )
}

function Offers({ game, own }: Shown): JSX.Element {
  const { common, share, ladder } = t()
  const { deal } = game.replay
  const code = useMemo(() => codeToShare(deal), [deal])
  const { review, race } = kindRules(deal)
  // A duel cannot be raced, but its deal can be played against an opponent of one's own.
  const played = !own && (race || modeOf(deal).hasSides)
  return (
    <div class="buttons two">
      {review && (
        <button
          class={`button primary ${played ? '' : 'whole'}`}
          onClick={() => go('review', { game, own })}
        >
          <Icon name="search" /> {common.review}
        </button>
      )}
      {played && (
        <button
          class={`button primary ${review ? '' : 'whole'}`}
          onClick={() => startGame(race ? { deal, rival: game } : { deal })}
        >
          {race ? share.race : ladder.playDeal}
        </button>
      )}
      <button class="button" onClick={() => exportReplay(game)}>
        {share.export}
      </button>
      {code && (
        <button class="button" onClick={() => copy(code)}>
          {share.copyCode}
        </button>
      )}
    </div>
  )
}

function ComingMove({ transport }: Part): JSX.Element | null {
  const move = transport.coming.value
  const state = transport.state.value
  return (
    move && (
      <div data-side={state.duel?.mover}>
        <MoveMarks state={state} marks={[{ move, tone: state.duel ? 'best' : 'played' }]} />
      </div>
    )
  )
}

function Watching({
  timeline,
  game,
  own,
  move,
}: Screens['viewer'] & { timeline: Timeline }): JSX.Element {
  const { viewer } = t()
  const [{ left }, change] = useLeft()
  const transport = useMemo(() => new Transport(timeline), [])
  useLayoutEffect(() => {
    if (left) transport.comeBackTo(left)
    else {
      if (move) transport.standBefore(move)
      transport.play()
    }
    return () => {
      change({ left: transport.place })
      transport.close()
    }
  }, [])
  useActions(({ kind }) => {
    const onButton = document.activeElement instanceof HTMLButtonElement
    if (kind === 'away') transport.pause()
    else if (kind === 'pause' || (kind === 'confirm' && !onButton)) transport.toggle()
    else return false
    return true
  })
  const board = (
    <BoardCanvas view={transport.round.view}>
      <ComingMove transport={transport} />
    </BoardCanvas>
  )
  return (
    <ReplayLayout class="viewer" title={viewer.title} game={game} board={board}>
      <Figures game={game} transport={transport} />
      <div class="card player">
        {transport.round.session.mode.hasSides ? (
          <LeadScrubber game={game} transport={transport} />
        ) : (
          <ScoreChart transport={transport} />
        )}
        <Buttons transport={transport} />
      </div>
      <p class="aside">
        <span>
          <kbd>{labelOfUse('confirm') ?? t().keys.enter}</kbd>
          {viewer.keys.play}
        </span>
        <span>
          <kbd>←</kbd>
          <kbd>→</kbd>
          {viewer.keys.step}
        </span>
        <span>
          <kbd>−</kbd>
          <kbd>+</kbd>
          {viewer.keys.speed}
        </span>
      </p>
      <Offers game={game} own={own} />
    </ReplayLayout>
  )
}

export function Viewer(props: Screens['viewer']): JSX.Element {
  const { viewer } = t()
  const { replay } = props.game
  const timeline = useTimeline(
    useMemo(
      () =>
        modeOf(replay.deal).hasSides
          ? withSwapsShown(replay)
          : rulesetOf(replay.deal).forWatching(replay),
      [],
    ),
  )
  if (typeof timeline !== 'number') return <Watching {...props} timeline={timeline} />
  return (
    <ReplayLayout class="viewer" title={viewer.title} game={props.game}>
      <Working label={viewer.opening} done={timeline} />
    </ReplayLayout>
  )
}

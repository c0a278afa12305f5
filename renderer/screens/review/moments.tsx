import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { KEY_MOMENTS, type KeyMoment } from 'gemfall-core/internal/engine'
import type { SharedGame } from 'gemfall-core/internal/game'
import { isControl } from '../../input/controls.ts'
import { ReplayHeader, Working } from '../../replay/layout.tsx'
import { reducedMotion } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { FilmView } from './film-view.tsx'
import { Film } from './film.ts'
import { HideAnswers, SideChoice, TipCard } from './findings.tsx'
import { describeMoment } from './moment-words.ts'
import type { Walkthrough } from './walkthrough.ts'
import './moments.css'

/** How often each film plays by itself, in turn, before the page comes to rest. */
const SHOWINGS = 2

/** Which press led into the details: that on a move's card, on the tip, or on the way to them all. */
export type Door = number | 'tip' | 'all'

interface CardProps {
  readonly walk: Walkthrough
  readonly moment: KeyMoment
  /** Another number each time that it is to play, and `null` while it is not. */
  readonly turn: number | null
  readonly onPlayed: () => void
  readonly onWanted: () => void
  readonly onOpen: () => void
}

function MomentCard({ walk, moment, turn, onPlayed, onWanted, onOpen }: CardProps): JSX.Element {
  const words = t().review
  const { index, verdict } = moment
  const film = useMemo(() => new Film(moment, () => walk.positionAt(index)), [])
  const { state } = useMemo(() => walk.positionAt(index), [])
  const isMiss = 'lesson' in moment
  const hidden = isMiss && walk.hidesAnswerAt(index)
  useEffect(() => () => film.round.close(), [])
  useEffect(() => {
    if (turn === null) return undefined
    void film.play(hidden).then(onPlayed)
    return () => film.stop()
  }, [turn, hidden])

  const shot = film.shot.value
  const isReply = shot?.state.duel && shot.state.duel.mover !== state.duel?.mover
  const [, rival] = walk.names
  const step = (tone: 'played' | 'best', label: string): JSX.Element => (
    <span class={`step ${tone}`} data-now={shot?.tone === tone}>
      {shot?.tone === tone && isReply ? rival : label}
    </span>
  )
  const own = walk.whose ?? words.yourMove
  const praise = verdict.grade === 'hinted' ? words.grades.hinted : words.moments.nice
  return (
    <button
      class="card moment"
      data-door={index}
      data-playing={shot !== null}
      onClick={onOpen}
      onFocus={onWanted}
      // A pointer that only lies where the card has come asks for nothing.
      onPointerMove={({ movementX, movementY }) => (movementX || movementY) && onWanted()}
    >
      <span class="moment-title">
        <strong>{words.move(index + 1)}</strong>{' '}
        <span class={isMiss ? 'sight-tag' : 'sight-tag praise'}>
          {isMiss && verdict.why ? words.sights[verdict.why.sight] : praise}
        </span>
      </span>{' '}
      <FilmView
        film={film}
        state={state}
        marks={isMiss ? walk.marksAt(index) : [walk.markOf(verdict.played)]}
      />
      <span class="steps" aria-hidden="true">
        {step(isMiss ? 'played' : 'best', own)}
        {isMiss && !hidden && step('best', words.moments.better)}
      </span>{' '}
      <span class="moment-words">
        {hidden ? words.moments.hidden : describeMoment(moment, rival)}
      </span>
    </button>
  )
}

/** One film plays at a time, so that the eye knows where to go. */
function Cards({ walk, onOpen }: { walk: Walkthrough; onOpen: (door: Door) => void }): JSX.Element {
  const moments = walk.moments.value
  const last = SHOWINGS * moments.length
  // A card's turns are its place, and that plus any multiple of their number.
  const [turn, setTurn] = useState<number | null>(0)
  const playing = turn === null || reducedMotion.value ? null : turn % moments.length
  return (
    <>
      {moments.map((moment, place) => (
        <MomentCard
          key={moment.index}
          walk={walk}
          moment={moment}
          turn={place === playing ? turn : null}
          onPlayed={() => setTurn((now) => (now !== null && now + 1 < last ? now + 1 : null))}
          onWanted={() => place !== playing && setTurn(last + place)}
          onOpen={() => onOpen(moment.index)}
        />
      ))}
    </>
  )
}

interface Props {
  readonly game: SharedGame
  /** Until there is one, the share of the work that is done. */
  readonly walk: Walkthrough | number | 'failed'
  /** The one that has just been come back through. */
  readonly door: Door | null
  readonly onOpen: (door: Door) => void
}

/** A review's first page. While it is worked out, each part keeps its place. */
export function Moments({ game, walk, door, onOpen }: Props): JSX.Element {
  const { review: words, common } = t()
  const main = useRef<HTMLElement>(null)
  const ready = typeof walk === 'object' ? walk : null
  const count = ready?.moments.value.length ?? Math.min(KEY_MOMENTS, game.replay.moves.length)
  const trouble = walk === 'failed' ? words.failed : count === 0 ? words.noMoves : null
  useLayoutEffect(() => {
    if (isControl(document.activeElement)) return
    const find = (selector: string) => main.current?.querySelector<HTMLElement>(selector)
    const first = trouble ? find('button') : (find(`[data-door='${door}']`) ?? find('[data-door]'))
    if (ready || trouble) first?.focus()
  }, [ready, trouble])
  return (
    <main class="review moments" ref={main}>
      <ReplayHeader title={common.review} game={game}>
        {ready && <SideChoice walk={ready} />}
      </ReplayHeader>
      {trouble ? (
        <p class="card empty" role={walk === 'failed' ? 'alert' : undefined}>
          {trouble}
        </p>
      ) : (
        <div class="moments-body">
          <section class="moment-cards" aria-label={words.moments.title}>
            {ready ? (
              <Cards key={ready.review.side} walk={ready} onOpen={onOpen} />
            ) : (
              Array.from({ length: count }, (_, place) => (
                <div key={place} class="card moment">
                  <span class="film" />
                  <span class="moment-words" />
                </div>
              ))
            )}
          </section>
          {ready ? (
            <TipCard walk={ready} onExample={() => onOpen('tip')} />
          ) : (
            <Working label={words.working} done={typeof walk === 'number' ? walk : 1} />
          )}
          <footer>
            <HideAnswers />
            <button class="button" data-door="all" disabled={!ready} onClick={() => onOpen('all')}>
              <Icon name="chart" /> {words.moments.everything}
            </button>
          </footer>
        </div>
      )}
    </main>
  )
}

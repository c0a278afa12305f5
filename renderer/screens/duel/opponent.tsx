import type { ComponentChildren, JSX } from 'preact'
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { type Deal, type Seat, seatName, sideOf } from 'gemfall-core/internal/game'
import { type Ladder, type OwnDuel, duelsAgainst, tallyOf } from 'gemfall-core/internal/progress'
import type { SavedGame } from '../../../electron/shared/contract.ts'
import { describeScores } from '../../duel/describe.ts'
import { SeatFace } from '../../duel/seat-face.tsx'
import { focusOn } from '../../input/controls.ts'
import { playerId } from '../../state/players.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { PlayerName } from '../../ui/player-name.tsx'

/** The player's. */
export interface Standing {
  readonly duels: readonly OwnDuel[]
  readonly ladder: Ladder
  /** The one that was played last comes first. */
  readonly waiting: readonly SavedGame[]
}

export interface Choosing {
  readonly standing: Standing
  readonly deal: Deal | undefined
}

export function describeTally(duels: readonly OwnDuel[], against: Seat): string {
  const { ladder } = t()
  const { won, drawn, lost } = tallyOf(duelsAgainst(duels, against))
  if (won + drawn + lost === 0) return ''
  return [ladder.won(won), drawn > 0 && ladder.drawn(drawn), ladder.lost(lost)]
    .filter(Boolean)
    .join(' · ')
}

interface Props {
  readonly seat: Seat
  readonly state?: 'next' | 'beaten' | 'locked' | undefined
  readonly waiting: SavedGame | undefined
  /** It takes the focus as the screen opens. */
  readonly first: boolean
  /** Where the player stands with them, or why they are locked. */
  readonly line: string
  readonly onClick: () => unknown
  readonly children?: ComponentChildren
}

/** One press plays them. A locked one can still be reached, so that a screen reader hears why. */
export function Opponent(props: Props): JSX.Element {
  const { seat, state, waiting, first, line, onClick, children } = props
  const { ladder, menu, share } = t()
  const id = useId()
  const button = useRef<HTMLButtonElement>(null)
  const [isGreeted, setGreeted] = useState(false)
  const isLocked = state === 'locked'
  useLayoutEffect(() => {
    if (first) focusOn(button.current ?? undefined)
  }, [])
  return (
    <li>
      <button
        ref={button}
        class="card opponent"
        data-state={waiting ? 'waiting' : state}
        aria-labelledby={id}
        aria-describedby={`${id}-standing ${id}-about`}
        aria-disabled={isLocked || undefined}
        onClick={() => isLocked || onClick()}
        onPointerEnter={() => setGreeted(!isLocked)}
        onPointerLeave={() => setGreeted(false)}
      >
        <span class="portrait">
          <SeatFace seat={seat} mood={isGreeted ? 'pleased' : waiting ? 'thinking' : 'calm'} />
          {(isLocked || state === 'beaten') && <Icon name={isLocked ? 'lock' : 'check'} />}
        </span>
        <strong id={id}>
          <PlayerName name={seatName(seat)} />
        </strong>
        <span id={`${id}-about`} class="about-them">
          {children}
        </span>
        <span id={`${id}-standing`} class="standing">
          {state === 'beaten' && <span class="unseen">{ladder.beaten} </span>}
          {waiting ? (
            <b class="call">
              {menu.continue}{' '}
              <span>{describeScores(waiting, sideOf(waiting.game, playerId.value))}</span>
            </b>
          ) : (
            state === 'next' && (
              <b class="call">
                <Icon name="play" /> {share.play}
              </b>
            )
          )}{' '}
          {line || (!waiting && state !== 'next' && ladder.notPlayed)}
        </span>
      </button>
    </li>
  )
}

import type { JSX } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import type { Person } from 'gemfall-core/internal/game'
import {
  HEAD_START_STEP,
  type OwnDuel,
  nextSide,
  suggestedHeadStart,
  tallyOf,
} from 'gemfall-core/internal/progress'
import type { Side } from 'gemfall-core/internal/rules'
import { SeatFace } from '../../duel/seat-face.tsx'
import { t } from '../../text/text.ts'
import { Dialog } from '../../ui/dialog.tsx'
import { showDialog } from '../../ui/dialogs.tsx'
import { Choice } from '../../ui/fields.tsx'
import { PlayerName, isolated } from '../../ui/player-name.tsx'
import './terms.css'

const FIRST_OFFER = 5 * HEAD_START_STEP
const MOST = 30 * HEAD_START_STEP

/** As `startDuel` takes them. */
interface Terms {
  readonly side: Side
  readonly headStart: number
}

interface Pair {
  readonly own: Person
  readonly against: Person
  /** Their duels, as `own` saw them. */
  readonly past: readonly OwnDuel[]
}

function Sitter({ person }: { person: Person }): JSX.Element {
  return (
    <span class="sitter">
      <SeatFace seat={person} />
      <PlayerName name={person.name} />
    </span>
  )
}

function TermsDialog({
  own,
  against,
  past,
  answer,
}: Pair & { answer: (terms: Terms | null) => void }): JSX.Element {
  const { ladder, share, common, format } = t()
  const [side, setSide] = useState(nextSide(past))
  const suggested = suggestedHeadStart(past)
  /** 1 for the player, -1 for the other, 0 for nobody. */
  const [helped, setHelped] = useState(0)
  const [points, setPoints] = useState(Math.abs(suggested) || FIRST_OFFER)
  const play = useRef<HTMLButtonElement>(null)
  useEffect(() => play.current?.focus(), [])
  const { won, lost } = tallyOf(past)
  const [ownName, otherName] = [own, against].map(({ name }) => (
    <PlayerName key={name} name={name} />
  ))
  const takeSuggested = (): void => {
    setHelped(Math.sign(suggested))
    setPoints(Math.abs(suggested))
  }
  return (
    <Dialog
      title={ladder.twoPlayers}
      onDismiss={() => answer(null)}
      onSubmit={() => answer({ side, headStart: helped * points })}
    >
      <div class="terms">
        <div class="pair-score">
          <Sitter person={own} />
          <span>
            <span class="label">{ladder.wins}</span>
            <b>
              {format.number(won)} – {format.number(lost)}
            </b>
          </span>
          <Sitter person={against} />
        </div>
        <span aria-hidden="true">{ladder.opens}</span>
        <Choice<Side>
          label={ladder.opens}
          value={side}
          choices={[
            [0, ownName],
            [1, otherName],
          ]}
          onChange={setSide}
        />
        <span aria-hidden="true">{ladder.headStart}</span>
        <Choice
          label={ladder.headStart}
          value={helped}
          choices={[
            [1, ownName],
            [0, ladder.nobody],
            [-1, otherName],
          ]}
          onChange={setHelped}
        />
        <span class={helped === 0 ? 'points off' : 'points'} aria-hidden="true">
          {format.signed(Math.abs(helped) * points)}
        </span>
        <input
          type="range"
          aria-label={ladder.points}
          min={0}
          max={MOST}
          step={HEAD_START_STEP}
          value={Math.abs(helped) * points}
          disabled={helped === 0}
          style={{ '--filled': `${(100 * Math.abs(helped) * points) / MOST}%` }}
          onInput={({ currentTarget }) => setPoints(currentTarget.valueAsNumber)}
        />
        {suggested !== 0 && (
          <button type="button" class="button" onClick={takeSuggested}>
            {ladder.suggested(isolated((suggested > 0 ? own : against).name), Math.abs(suggested))}
          </button>
        )}
      </div>
      <div class="buttons">
        <button class="button primary" ref={play}>
          {share.play}
        </button>
        <button type="button" class="button" onClick={() => answer(null)}>
          {common.cancel}
        </button>
      </div>
    </Dialog>
  )
}

/** Who opens, and with what head start. */
export function askTerms(pair: Pair): Promise<Terms | null> {
  return showDialog<Terms>((answer) => <TermsDialog {...pair} answer={answer} />)
}

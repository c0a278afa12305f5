import type { JSX } from 'preact'
import type { Choice, Verdict } from 'gemfall-core/internal/engine'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { describeWhy } from './reasons.ts'
import type { Walkthrough } from './walkthrough.ts'
import { describeSound, nameOfBest, nameOfGrade } from './words.ts'

interface ChoiceProps {
  readonly walk: Walkthrough
  readonly label: string
  readonly choice: Choice
}

/** `notes` say what comes of it. */
export function ChoiceFacts({
  walk,
  label,
  choice,
  notes,
}: ChoiceProps & { notes: readonly string[] }): JSX.Element {
  const [measure, worth] = walk.ruleset.describeWorth(choice.worth)
  return (
    <>
      <span class="what">
        <small>
          <span class="label">{label}</span> <span class="result">{notes.join(' · ')}</span>
        </small>{' '}
        <strong>{walk.ruleset.describeChoice(choice, walk.moment.value.state)}</strong>
      </span>{' '}
      <span class="worth">
        <span class="label">{measure}</span> <strong>{worth}</strong>
      </span>
    </>
  )
}

function ChoiceRow({
  tone,
  ...props
}: ChoiceProps & { tone: 'played' | 'best' | 'theirs' }): JSX.Element {
  const { walk, choice } = props
  const showing = walk.showing.value === choice
  // The same element as the row that it becomes, so that it keeps the focus.
  if (tone === 'best' && walk.hidesAnswer)
    return (
      <button class="option best" onClick={() => walk.reveal()}>
        <Icon name="search" />
        <strong>{t().review.attempt.showAnswer}</strong>
      </button>
    )
  const notes = [
    ...walk.ruleset.describeResult(choice, walk.moment.value),
    ...(walk.ruleset.inviteToWatch?.(choice) ?? []),
  ]
  return (
    <button
      class={`option ${tone}`}
      title={t().review.showOnBoard}
      aria-pressed={showing}
      onClick={() => walk.show(choice)}
    >
      <Icon name={showing ? 'undo' : 'play'} />
      <ChoiceFacts {...props} notes={notes} />
    </button>
  )
}

export function Reasons({
  walk,
  verdict,
}: {
  walk: Walkthrough
  verdict: Verdict
}): JSX.Element | null {
  const { why } = verdict
  if (!why) return null
  return (
    <p class="why">
      <span class="sight-tag">{t().review.sights[why.sight]}</span> {describeWhy(walk, verdict)}
    </p>
  )
}

export function MoveCard({
  walk,
  onWatch,
}: {
  walk: Walkthrough
  onWatch: () => void
}): JSX.Element | null {
  const { review: words, viewer, format } = t()
  const { verdicts } = walk.review
  const index = walk.index.value
  const verdict = verdicts[index]
  if (!verdict) return null
  const { played, best, loss, grade, why, theirs } = verdict
  const { settled } = walk.moment.value.state
  const title = words.moveOf(index + 1, verdicts.length)
  return (
    <section class="card move" aria-label={title}>
      <header>
        <IconButton icon="back" label={viewer.previous} onClick={() => walk.step(-1)} />
        <div>
          <h2>{title}</h2>
          <span class="grade" data-grade={theirs ? 'theirs' : grade}>
            {nameOfGrade(walk, verdict)} {loss > 0 && format.signed(-loss)}
          </span>
          {!settled && <small>{words.midChain}</small>}
        </div>
        <IconButton icon="next" label={viewer.next} onClick={() => walk.step(1)} />
      </header>
      <ChoiceRow
        walk={walk}
        label={words.played}
        tone={theirs ? 'theirs' : loss > 0 || walk.hidesAnswer ? 'played' : 'best'}
        choice={played}
      />
      {why ? (
        <>
          <ChoiceRow walk={walk} label={nameOfBest(verdict)} tone="best" choice={best} />
          {!walk.hidesAnswer && <Reasons walk={walk} verdict={verdict} />}
        </>
      ) : (
        <p class="option">{describeSound(walk, verdict)}</p>
      )}
      <div class="onward">
        {why && (
          <button
            class="button primary"
            onClick={() => walk.tryAgain(index, walk.seriesWith(index))}
          >
            {words.tryIt}
          </button>
        )}
        <button class="button" onClick={() => walk.playFrom(index)}>
          {words.playFromHere}
        </button>
        <button class="button" onClick={onWatch}>
          {words.watchFromHere}
        </button>
      </div>
    </section>
  )
}

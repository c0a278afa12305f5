import type { JSX } from 'preact'
import type { Choice } from 'gemfall-core/internal/engine'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import type { Study } from './study.ts'
import { describeChoice, describeResult, nameOfBest, nameOfGrade } from './words.ts'

interface RowProps {
  readonly study: Study
  readonly label: string
  readonly tone: 'played' | 'best'
  readonly choice: Choice
}

function ChoiceRow({ study, label, tone, choice }: RowProps): JSX.Element {
  const { review: words, format } = t()
  const result = describeResult(choice)
  const showing = study.showing.value === choice
  return (
    <button
      class={`option ${tone}`}
      title={words.showOnBoard}
      aria-pressed={showing}
      onClick={() => study.show(choice)}
    >
      <Icon name={showing ? 'undo' : 'play'} />
      <span class="what">
        <small>
          <span class="label">{label}</span> <span class="result">{result}</span>
        </small>{' '}
        <strong>{describeChoice(choice, study.state.value.board)}</strong>
      </span>{' '}
      <span class="worth">
        <span class="label">{study.picks ? words.leadsTo : words.worth}</span>{' '}
        <strong>{format.number(choice.worth)}</strong>
      </span>
    </button>
  )
}

export function MoveCard({
  study,
  onWatch,
}: {
  study: Study
  onWatch: () => void
}): JSX.Element | null {
  const { review: words, viewer, format } = t()
  const { verdicts } = study.review
  const index = study.index.value
  const verdict = verdicts[index]
  if (!verdict) return null
  const { played, best, loss, grade, exact } = verdict
  const { settled } = study.state.value
  const title = words.moveOf(index + 1, verdicts.length)
  return (
    <section class="card move" aria-label={title}>
      <header>
        <IconButton icon="back" label={viewer.previous} onClick={() => study.step(-1)} />
        <div>
          <h2>{title}</h2>
          <span class="grade" data-grade={grade}>
            {nameOfGrade(verdict)} {loss > 0 && format.signed(-loss)}
          </span>
          {!settled && <small>{words.midChain}</small>}
        </div>
        <IconButton icon="next" label={viewer.next} onClick={() => study.step(1)} />
      </header>
      <ChoiceRow
        study={study}
        label={words.played}
        tone={loss > 0 ? 'played' : 'best'}
        choice={played}
      />
      {loss > 0 ? (
        <ChoiceRow study={study} label={nameOfBest(verdict)} tone="best" choice={best} />
      ) : (
        <p class="option">
          {grade === 'set-up' ? words.wasSetUp : exact ? words.noneExists : words.noneBetter}
        </p>
      )}
      <div class="onward">
        <button class="button" onClick={() => study.playFrom(index)}>
          {words.playFromHere}
        </button>
        <button class="button" onClick={onWatch}>
          {words.watchFromHere}
        </button>
      </div>
    </section>
  )
}

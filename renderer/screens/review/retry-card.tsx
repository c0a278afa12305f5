import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Choice } from 'gemfall-core/internal/engine'
import {
  type Action,
  crossBoundary,
  expectDiagonals,
  isDoubled,
  useActions,
} from '../../input/actions.ts'
import { steerBoard } from '../../play/controls.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { ChoiceFacts, Reasons } from './move-card.tsx'
import type { Retry, Stage } from './retry.ts'
import type { Walkthrough } from './walkthrough.ts'
import { nameOfBest } from './words.ts'
import './retry.css'

interface Props {
  readonly walk: Walkthrough
  readonly retry: Retry
}

function steer({ walk, retry }: Props, action: Action): boolean {
  if (retry.wantsMove && steerBoard(retry, action)) return true
  if (action.kind === 'confirm') return isDoubled()
  if (action.kind === 'back') walk.stopTrying()
  else if (action.kind === 'hint') retry.showAnswer()
  else if (action.kind === 'undo') retry.again()
  else return false
  return true
}

function wordsFor(
  stage: Stage,
  best: Choice,
  walk: Walkthrough,
): readonly [headline: string, detail?: string] {
  const words = t().review.attempt
  switch (stage.kind) {
    case 'asking':
      return [words.prompt]
    case 'begun':
    case 'checking':
    case 'failed':
    case 'answer':
      return [words[stage.kind]]
    case 'found':
      return [words.right, words.best]
    case 'best':
      return [words.right, stage.choice.worth > best.worth ? words.better : words.equal]
    case 'right':
      return [words.right, words.asGood]
    case 'same':
    case 'reversed':
      return [words.wrong, words[stage.kind]]
    case 'wrong':
      return [words.wrong, walk.ruleset.measure().misses(stage.loss)]
  }
}

const isAnswer = ({ kind }: Stage): boolean => kind === 'answer' || kind === 'found'

function Outcome({ walk, retry }: Props): JSX.Element {
  const { review: words } = t()
  const stage = retry.stage.value
  const { verdict, deal, state } = retry.task
  const { why, best } = verdict
  const [headline, detail] = wordsFor(stage, best, walk)
  const shown = stage.kind === 'answer' ? best : 'choice' in stage ? stage.choice : null
  const wrong = 'loss' in stage
  return (
    <div class="outcome" role="status" data-stage={stage.kind}>
      <p class="headline">
        {'choice' in stage && <Icon name={wrong ? 'close' : 'check'} />} {headline}
      </p>
      {detail && <p>{detail}</p>}
      {stage.kind === 'asking' && why && <p class="sight-tag">{words.sights[why.sight]}</p>}
      {stage.kind === 'asking' && deal.options.seconds !== null && (
        <p>{words.attempt.clockStopped}</p>
      )}
      {stage.kind === 'asking' && !state.settled && <p>{words.attempt.midChain}</p>}
      {shown && (
        <p class={`option ${wrong ? 'played' : 'best'}`}>
          <ChoiceFacts
            walk={walk}
            label={stage.kind === 'answer' ? nameOfBest(verdict) : words.attempt.yours}
            choice={shown}
            notes={walk.ruleset.describeResult(shown, retry.task)}
          />
        </p>
      )}
      {isAnswer(stage) && <Reasons walk={walk} verdict={verdict} />}
    </div>
  )
}

/** It takes the desk's place while a move is being tried again. */
export function RetryCard({ walk, retry }: Props): JSX.Element {
  const words = t().review.attempt
  const stage = retry.stage.value
  const { kind } = stage
  const { wantsMove, isDone: done } = retry
  const next = walk.missAfter(retry.index)
  const title = words.title(retry.index + 1)
  const card = useRef<HTMLElement>(null)
  useActions((action) => steer({ walk, retry }, action))
  useLayoutEffect(() => {
    // Each stage has other buttons, so it is a new screen to a press that was meant for the last.
    crossBoundary()
    expectDiagonals(wantsMove && retry.controls.diagonals)
    // The board is put into the page just after this card is.
    if (wantsMove) queueMicrotask(() => retry.round.view.grid.element.focus())
    else card.current?.querySelector<HTMLElement>('.primary')?.focus()
    return () => {
      crossBoundary()
      expectDiagonals(false)
    }
  }, [retry, kind])

  const button = (label: string, primary: boolean, onClick: () => void): JSX.Element => (
    <button key={label} class={primary ? 'button primary' : 'button'} onClick={onClick}>
      {label}
    </button>
  )
  return (
    <section ref={card} class="card retry" aria-label={title}>
      <h2>{title}</h2>
      <Outcome walk={walk} retry={retry} />
      <div class="retry-buttons">
        {done && next !== undefined && button(words.next, true, () => walk.tryAgain(next))}
        {kind !== 'asking' &&
          button(words.again, !done && !wantsMove && kind !== 'checking', () => retry.again())}
        {!isAnswer(stage) && button(words.showAnswer, false, () => retry.showAnswer())}
        {button(words.back, done && next === undefined, () => walk.stopTrying())}
      </div>
    </section>
  )
}

import type { JSX } from 'preact'
import type { Review } from 'gemfall-core/internal/engine'
import { clock } from '../../text/formats.ts'
import { t } from '../../text/text.ts'
import { Figure } from '../../ui/figure.tsx'
import type { Study } from './study.ts'
import { describeMiss } from './words.ts'

export function Figures({ review }: { review: Review }): JSX.Element {
  const { review: words, common, game, format } = t()
  const { accuracy, score, par, pace } = review
  return (
    <div class="figures">
      {accuracy !== undefined && (
        <Figure class="accuracy" label={words.accuracy} value={format.percent(accuracy)} />
      )}
      <Figure label={common.score} value={format.number(score)} />
      {par !== undefined && <Figure label={game.par} value={format.number(par)} />}
      {par ? <Figure label={words.ofPar} value={format.percent((100 * score) / par)} /> : null}
      {pace && (
        <Figure
          class="pace"
          label={words.pace}
          value={format.number(Math.round(pace.movesPerMinute))}
        />
      )}
      {pace && <Figure label={words.waiting} value={clock(Math.round(pace.waiting / 1000))} />}
    </div>
  )
}

export function ClearingNote({ study }: { study: Study }): JSX.Element | null {
  const words = t().review
  const { clearing } = study.review
  if (!clearing) return null
  if (clearing.kind !== 'lost') return <p class="clearing">{words.clearing[clearing.kind]}</p>
  return (
    <button class="clearing" onClick={() => study.go(clearing.move)}>
      {words.clearingLost(clearing.move + 1)}
    </button>
  )
}

function Miss({
  study,
  index,
  rank,
}: {
  study: Study
  index: number
  rank: number
}): JSX.Element | null {
  const { review: words, format } = t()
  const verdict = study.review.verdicts[index]
  if (!verdict) return null
  const { loss, grade } = verdict
  return (
    <li>
      <button
        id={`miss-${rank}`}
        class="miss"
        aria-current={study.index.value === index}
        onClick={() => study.go(index)}
      >
        <span class="pin" aria-hidden="true">
          {format.number(rank)}
        </span>
        <strong>{words.move(index + 1)}</strong> <small>{describeMiss(verdict)}</small>{' '}
        <b data-grade={grade}>{format.signed(-loss)}</b>
      </button>
      <button
        class="button primary"
        aria-describedby={`miss-${rank}`}
        onClick={() => study.playFrom(index)}
      >
        {words.tryIt}
      </button>
    </li>
  )
}

export function Misses({ study }: { study: Study }): JSX.Element {
  const words = t().review
  const { misses } = study.review
  if (misses.length === 0) return <p class="card empty">{words.noMisses}</p>
  return (
    <section class="card misses" aria-label={words.misses}>
      <h2 class="label">{words.misses}</h2>
      <ol>
        {misses.map((index, place) => (
          <Miss key={index} study={study} index={index} rank={place + 1} />
        ))}
      </ol>
    </section>
  )
}

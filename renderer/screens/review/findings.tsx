import type { JSX } from 'preact'
import { SIDES } from 'gemfall-core/internal/rules'
import { tipOf } from '../../replay/advice.ts'
import { changeSettings, settings } from '../../state/settings.ts'
import { clock } from '../../text/formats.ts'
import { isGentle } from '../../state/players.ts'
import { t } from '../../text/text.ts'
import { Choice, Switch } from '../../ui/fields.tsx'
import { Figure } from '../../ui/figure.tsx'
import type { Walkthrough } from './walkthrough.ts'

/** Where two people played. */
export function SideChoice({ walk }: { walk: Walkthrough }): JSX.Element | null {
  if (!walk.sides) return null
  return (
    <Choice
      label={t().duelReview.whose}
      value={walk.review.side ?? 0}
      choices={SIDES.map((each) => [each, walk.nameOf(each)])}
      onChange={(chosen) => walk.switchTo(chosen)}
    />
  )
}

export function HideAnswers(): JSX.Element {
  return (
    <Switch
      label={t().review.hideAnswers}
      value={settings.value.hideAnswers}
      onChange={(hideAnswers) => changeSettings({ hideAnswers })}
    />
  )
}

export function Figures({ walk }: { walk: Walkthrough }): JSX.Element {
  const { review: words, common, game, format } = t()
  const { accuracy, score, par, pace } = walk.review
  return (
    <div class="figures">
      <SideChoice walk={walk} />
      {accuracy !== undefined && !isGentle.value && (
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

export function ClearingNote({ walk }: { walk: Walkthrough }): JSX.Element | null {
  const words = t().review
  const { clearing } = walk.review
  if (!clearing) return null
  if (clearing.kind !== 'lost') return <p class="clearing">{words.clearing[clearing.kind]}</p>
  return (
    <button class="clearing" onClick={() => walk.go(clearing.move)}>
      {words.clearingLost(clearing.move + 1)}
    </button>
  )
}

interface TipProps {
  readonly walk: Walkthrough
  readonly withCost?: boolean
  readonly onExample?: () => void
}

/** The one habit that is most worth changing. It leads to a move that shows it, if one does. */
export function TipCard({ walk, withCost, onExample }: TipProps): JSX.Element | null {
  const words = t().review
  const tip = tipOf(walk.review)
  if (!tip) return null
  const { points, example } = walk.review.habits[0] ?? {}
  const face = (
    <>
      <span class="label">{words.habit}</span>{' '}
      {withCost && points !== undefined && (
        <small>{walk.ruleset.measure().habitCost(points)}</small>
      )}{' '}
      <span class="advice">
        <strong>{tip.title}</strong> {tip.how}
      </span>
    </>
  )
  if (example === undefined) return <p class="card habit">{face}</p>
  const show = (): void => {
    walk.go(example)
    onExample?.()
  }
  return (
    <button class="card habit" data-door="tip" title={words.habitExample} onClick={show}>
      {face}
    </button>
  )
}

function Miss({
  walk,
  index,
  rank,
}: {
  walk: Walkthrough
  index: number
  rank: number
}): JSX.Element | null {
  const { review: words, format } = t()
  const verdict = walk.review.verdicts[index]
  if (!verdict) return null
  const { loss, grade, why } = verdict
  return (
    <li>
      <button
        id={`miss-${rank}`}
        class="miss"
        aria-current={walk.index.value === index}
        onClick={() => walk.go(index)}
      >
        <span class="pin" aria-hidden="true">
          {format.number(rank)}
        </span>
        <strong>{words.move(index + 1)}</strong> <small>{why && words.sights[why.sight]}</small>{' '}
        <b data-grade={grade}>{format.signed(-loss)}</b>
      </button>
      <button
        class="button"
        aria-describedby={`miss-${rank}`}
        onClick={() => walk.tryAgain(index, walk.review.misses)}
      >
        {words.tryIt}
      </button>
    </li>
  )
}

export function Misses({ walk }: { walk: Walkthrough }): JSX.Element | null {
  const words = t().review
  const { misses, accuracy, forfeited } = walk.review
  if (misses.length === 0 && (accuracy === undefined || forfeited)) return null
  if (misses.length === 0) return <p class="card empty">{words.noMisses}</p>
  return (
    <section class="card misses" aria-label={words.misses}>
      <header>
        <h2 class="label">{words.misses}</h2>
        <HideAnswers />
      </header>
      <ol>
        {misses.map((index, place) => (
          <Miss key={index} walk={walk} index={index} rank={place + 1} />
        ))}
      </ol>
    </section>
  )
}

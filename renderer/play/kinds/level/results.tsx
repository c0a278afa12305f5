import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { type Game, playThrough } from 'gemfall-core/internal/game'
import { MAX_STARS, type Summary, journeyNumber } from 'gemfall-core/internal/progress'
import type { GoalProgress } from 'gemfall-core/internal/rules'
import { sound } from '../../../sound/index.ts'
import { go } from '../../../state/routes.ts'
import { t } from '../../../text/text.ts'
import { Figure } from '../../../ui/figure.tsx'
import { PlayerName } from '../../../ui/player-name.tsx'
import { Stars } from '../../../ui/stars.tsx'
import { useLoad } from '../../../ui/use-load.ts'
import type { Ended, OutcomeProps, Verdict } from '../kind.ts'
import type { Onward } from './deals.ts'
import { GoalList, StarBar } from './goals.tsx'
import { lightLevel } from './light.ts'
import './results.css'

/** When each star strikes, in its animation. */
const STAR_MS = [300, 600, 900]

function Win({
  game,
  summary,
  first,
}: {
  game: Game
  summary: Summary
  first: boolean
}): JSX.Element {
  const { journey, common, format } = t()
  const { deal } = game.replay
  const { score, stars = 0, moves } = summary
  const next = deal.level?.stars[stars - 1]
  useEffect(() => {
    if (first) for (const delay of STAR_MS.slice(0, stars)) sound.cue('star', delay)
  }, [])
  return (
    <div class="level-verdict won">
      <div role="alert">
        <h2>{journey.won}</h2>
      </div>
      <Stars count={stars} />
      <Figure class="final" label={common.score} value={format.number(score)} />
      <StarBar deal={deal} score={score} won />
      <p class="remark">
        {journey.spare((deal.options.moves ?? 0) - moves)}{' '}
        {next !== undefined && journey.nextStar(next - score)}{' '}
        {summary.assists.length > 0 && journey.assisted}
      </p>
    </div>
  )
}

/** From 0 to 99: a loss is never all of the way. */
function nearness(goals: readonly GoalProgress[]): number {
  const shares = goals.map(({ done, count }) => done / count)
  return Math.floor((100 * shares.reduce((sum, share) => sum + share, 0)) / shares.length)
}

function Loss({ game: { replay }, summary }: { game: Game; summary: Summary }): JSX.Element {
  const { journey, results, common, format } = t()
  const ended = useMemo(() => playThrough(replay), [replay])
  const { goals = [], movesLeft } = ended.ok ? ended.value : {}
  const near = nearness(goals)
  const why =
    movesLeft === 0 ? journey.outOfMoves : summary.complete ? journey.stuck : journey.stopped
  return (
    <div class="level-verdict">
      <div role="alert">
        <h2>{why}</h2>
      </div>
      <GoalList goals={goals} ended />
      <span class="nearness" style={{ '--near': `${near}%` }} />
      <p>
        {summary.moves > 0 ? `${journey.near(near)} ${journey.reviewHelp}` : results.notRecorded}
      </p>
      <Figure class="lost-score" label={common.score} value={format.number(summary.score)} />
    </div>
  )
}

const wonInJourney = (summary: Summary): number | undefined =>
  summary.won ? journeyNumber(summary) : undefined

/** Loaded only now, so that no other game waits for the levels. */
async function loadOnward(summary: Summary): Promise<Onward | null> {
  const number = wonInJourney(summary)
  return number ? (await import('./deals.ts')).onwardFrom(number) : null
}

export function useVerdict({ finished: { summary } }: Ended): Verdict {
  const { journey } = t()
  const onward = useLoad(() => loadOnward(summary))
  return {
    heading: lightLevel.title(summary),
    caption: (
      <>
        <PlayerName name={summary.name} /> · <bdi>{lightLevel.describeOptions(summary)}</bdi>
      </>
    ),
    celebrated: summary.stars === MAX_STARS,
    next: wonInJourney(summary)
      ? {
          label: onward?.crowned ? journey.crown : journey.nextLevel,
          async go(offer) {
            const next = (await loadOnward(summary))?.next
            return next ? offer(next) : go('journey', {})
          },
        }
      : undefined,
  }
}

export function Outcome({ game, finished: { summary }, first }: OutcomeProps): JSX.Element {
  const { journey } = t()
  const region = useLoad(() => loadOnward(summary))?.newRegion
  return (
    <>
      {summary.won ? <Win {...{ game, summary, first }} /> : <Loss {...{ game, summary }} />}
      {region && <p class="record">{journey.newRegion(journey.regions[region])}</p>}
    </>
  )
}

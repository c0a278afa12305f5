import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { type Game, activityRules, playThrough, rivalOf } from 'gemfall-core/internal/game'
import { REGIONS, regionOf } from 'gemfall-core/internal/journey'
import { type Summary, journeyNumber, levelAfter } from 'gemfall-core/internal/progress'
import type { GoalProgress } from 'gemfall-core/internal/rules'
import { offerJourneyLevel } from '../../play/level-card.tsx'
import { dealtAnew } from '../../play/level/deals.ts'
import { GoalList, StarBar } from '../../play/level/goals.tsx'
import { loadJourney } from '../../play/level/progress.ts'
import { leadBack, randomSeed, startGame } from '../../play/start-game.ts'
import { shareGame } from '../../share/sharing.tsx'
import { sound } from '../../sound/index.ts'
import { type Screens, go } from '../../state/routes.ts'
import { reducedMotion } from '../../state/settings.ts'
import { describeOptions, describeTitle } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { Figure } from '../../ui/figure.tsx'
import { Icon } from '../../ui/icon.tsx'
import { PlayerName } from '../../ui/player-name.tsx'
import { Stars } from '../../ui/stars.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { Confetti } from './confetti.tsx'
import { NewAchievements } from './new-achievements.tsx'
import { RaceResult } from './remarks.tsx'
import { useCeremony } from './use-ceremony.ts'
import './level-results.css'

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

export function LevelResults({ game, finished, recorded }: Screens['results']): JSX.Element {
  const { results, common, journey: words } = t()
  const { summary, stored } = finished
  const { deal } = game.replay
  const { won = false, score } = summary
  const number = journeyNumber(summary)
  const rival = rivalOf(game)
  const journey = useLoad(() => loadJourney())
  const next = won && number && journey ? levelAfter(journey, number) : null
  const onward = won && number !== undefined
  const newRegion = number && next && regionOf(next) > regionOf(number) && REGIONS[regionOf(next)]

  const playAgain = () => startGame({ deal: dealtAnew(deal, randomSeed()) })
  const goOn = () => (next ? offerJourneyLevel(next) : go('journey', {}))
  const { first, ready, primary } = useCeremony(finished, onward ? goOn : playAgain, () =>
    leadBack(game),
  )
  const review = (
    <button
      class={won ? 'button' : 'button primary'}
      onClick={() => go('review', { game, own: recorded })}
    >
      <Icon name="search" /> {common.review}
    </button>
  )

  return (
    <main class={first ? 'results first' : 'results'} aria-label={results.title}>
      {first && summary.stars === 3 && !reducedMotion.value && <Confetti />}
      <div class="card results-card level-results">
        <header>
          <h1>{describeTitle(deal)}</h1>
          <p class="label">
            <PlayerName name={summary.name} /> · <bdi>{describeOptions(deal)}</bdi>
          </p>
        </header>
        {won ? <Win {...{ game, summary, first }} /> : <Loss {...{ game, summary }} />}
        {newRegion && <p class="record">{words.newRegion(words.regions[newRegion])}</p>}
        {rival && <RaceResult {...{ game, rival, score, won }} />}
        {!stored && <p class="remark error">{results.notStored}</p>}
        {recorded && <NewAchievements summary={summary} />}
        <fieldset disabled={!ready}>
          <div>
            {onward && (
              <button ref={primary} class="button primary" onClick={goOn}>
                {journey?.next === null ? words.crown : words.nextLevel}
              </button>
            )}
            <button
              ref={onward ? undefined : primary}
              class={onward ? 'button' : 'button primary'}
              onClick={playAgain}
            >
              {results.playAgain}
            </button>
            {review}
          </div>
          <div>
            <button class="button" onClick={() => go('viewer', { game, own: recorded })}>
              {common.watch}
            </button>
            <button class="button" onClick={() => startGame({ deal, rival })}>
              {results.sameDeal}
            </button>
            <button class="button" onClick={() => shareGame(game, score)}>
              {results.share}
            </button>
            <button class="button" onClick={() => leadBack(game)}>
              {activityRules(game).back === 'map' ? words.map : common.menu}
            </button>
          </div>
        </fieldset>
      </div>
    </main>
  )
}

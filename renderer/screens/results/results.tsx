import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { botOf } from 'gemfall-core/internal/engine'
import {
  type Game,
  Timeline,
  activityRules,
  bestMove,
  isSeeded,
  rivalOf,
  startDeal,
} from 'gemfall-core/internal/game'
import { UndoLastMove } from '../../play/dead-end.tsx'
import { offerFreshRace, offerRace } from '../../play/race-bot.ts'
import { rulesetOf } from '../../play/rulesets/rulesets.ts'
import { leadBack, startAgain, startGame, startMode } from '../../play/start-game.ts'
import { useReview } from '../../play/use-review.ts'
import { useTimeline } from '../../replay/use-timeline.ts'
import { shareGame } from '../../share/sharing.tsx'
import { sound } from '../../sound/index.ts'
import { isGentle } from '../../state/players.ts'
import { type Screens, go, home } from '../../state/routes.ts'
import { reducedMotion } from '../../state/settings.ts'
import { describeDaily, describeOptions } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { onBackground } from '../../ui/background.ts'
import { Figure } from '../../ui/figure.tsx'
import { Icon } from '../../ui/icon.tsx'
import { PlayerName, isolated } from '../../ui/player-name.tsx'
import { BestMoveReplay } from './best-move.tsx'
import { Confetti } from './confetti.tsx'
import { LevelResults } from './level-results.tsx'
import { NewAchievements } from './new-achievements.tsx'
import { LessonOffer, RaceResult } from './remarks.tsx'
import { ScoreAndMedal } from './score-and-medal.tsx'
import { useCeremony } from './use-ceremony.ts'
import './results.css'
import './ceremony.css'

function Accuracy({ game }: { game: Game }): JSX.Element {
  const { review: words, format } = t()
  const review = useReview({ game, own: true })
  const accuracy = typeof review === 'object' ? review.accuracy : undefined
  const unknown = typeof review === 'number' ? '…' : '–'
  return (
    <Figure
      label={words.accuracy}
      value={accuracy === undefined ? unknown : format.percent(accuracy)}
    />
  )
}

function Highlight({ game: { replay } }: { game: Game }): JSX.Element | null {
  const timeline = useTimeline(replay)
  const best = useMemo(() => (timeline instanceof Timeline ? bestMove(timeline) : null), [timeline])
  return timeline instanceof Timeline && best ? (
    <BestMoveReplay timeline={timeline} best={best} />
  ) : null
}

function GameResults({ game, finished, sessionBest, recorded }: Screens['results']): JSX.Element {
  const { results, common, menu, modes, medals, players, format } = t()
  const { summary, previousBest, holder, ownBest, stored } = finished
  const { deal } = game.replay
  const { score, assists, largest, table } = summary
  const rival = rivalOf(game)
  const ruleset = rulesetOf(deal)
  const counts = recorded && assists.length === 0 && table !== null
  const record = counts && score > (previousBest ?? 0)
  const ownRecord = counts && ownBest !== null && score > ownBest
  const sessionRecord = counts && score > (sessionBest ?? 0)
  const high = (before: number | null) =>
    counts
      ? format.number(Math.max(score, before ?? 0))
      : before === null
        ? '–'
        : format.number(before)
  const unplayable = !recorded && ruleset.describeEnd(startDeal(deal).state)
  const { first, ready, primary } = useCeremony(finished, () => playAgain(), home)
  const playAgain = (): void => {
    if (!ready) return
    if (botOf(rival) && activityRules(game).restart === 'new-deal') void startAgain(game)
    else void (isSeeded(deal) ? startMode(deal.mode, deal.options) : startGame({ deal }))
  }
  const race = () => (isSeeded(deal) ? offerFreshRace(deal.mode, deal.options) : offerRace(deal))

  useEffect(() => {
    if (first && (record || ownRecord)) sound.cue('record')
  }, [])

  return (
    <main
      class={first ? 'results first' : 'results'}
      aria-label={results.title}
      {...onBackground(playAgain)}
    >
      {first && (record || ownRecord) && !reducedMotion.value && <Confetti />}
      <div class="card results-card">
        <header>
          <h1>
            <PlayerName name={summary.name} />
          </h1>
          <p class="label">
            {modes[deal.mode].title} ·{' '}
            {game.daily ? describeDaily(game.daily) : describeOptions(deal)}
          </p>
        </header>
        <div class="results-hero">
          {recorded ? (
            <ScoreAndMedal deal={deal} summary={summary} first={first}>
              {sessionRecord && (
                <p class="record" role="alert">
                  <Icon name="trophy" />{' '}
                  {record
                    ? results.newRecord
                    : ownRecord
                      ? players.newOwnBest
                      : results.newSessionRecord}
                </p>
              )}
            </ScoreAndMedal>
          ) : (
            <Figure class="final" label={common.score} value={format.number(score)} />
          )}
          <Highlight game={game} />
        </div>
        {!recorded && <p class="remark">{unplayable || results.notRecorded}</p>}
        {rival && <RaceResult {...{ game, rival, score }} />}
        {recorded && assists.length > 0 && (
          <p class="remark">
            {results.assistedBy(assists.map((assist) => results.assists[assist]))}
          </p>
        )}
        {!stored && <p class="remark error">{results.notStored}</p>}
        <div class="results-figures">
          {recorded && !isGentle.value && <Accuracy game={game} />}
          <ruleset.Largest largest={largest} />
          {recorded && ruleset.Ending && <ruleset.Ending deal={deal} summary={summary} />}
          <div class="highs">
            <Figure label={results.sessionBest} value={high(sessionBest)} />
            <Figure label={results.allTimeBest} value={high(previousBest)}>
              {holder !== null && !record && <small>{players.heldBy(isolated(holder))}</small>}
            </Figure>
          </div>
        </div>
        {recorded && <NewAchievements summary={summary} />}
        {recorded && <LessonOffer summary={summary} disabled={!ready} />}
        <fieldset disabled={!ready}>
          <div>
            <button ref={primary} class="button primary" onClick={playAgain}>
              {results.playAgain}
            </button>
            <button class="button primary" onClick={() => go('review', { game, own: recorded })}>
              <Icon name="search" /> {common.review}
            </button>
            {activityRules(game).back === 'calendar' && (
              <button class="button" onClick={() => leadBack(game)}>
                <Icon name="calendar" /> {menu.daily}
              </button>
            )}
            <UndoLastMove game={game} />
          </div>
          <div>
            <button class="button" onClick={() => go('viewer', { game, own: recorded })}>
              {common.watch}
            </button>
            <button
              class="button"
              onClick={() => startGame({ deal, rival: rival ?? (recorded ? game : undefined) })}
            >
              {results.sameDeal}
            </button>
            {!unplayable && (
              <button class="button" onClick={race}>
                {medals.race}
              </button>
            )}
            <button class="button" onClick={() => shareGame(game, score)}>
              {results.share}
            </button>
            <button class="button" onClick={home}>
              {common.menu}
            </button>
          </div>
        </fieldset>
      </div>
    </main>
  )
}

export function Results(props: Screens['results']): JSX.Element {
  return props.game.replay.deal.level ? <LevelResults {...props} /> : <GameResults {...props} />
}

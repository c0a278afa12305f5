import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { botOf } from 'gemfall-core/internal/engine'
import {
  type Deal,
  type Game,
  Timeline,
  activityRules,
  bestMove,
  isSeeded,
  kindIdOf,
  kindRules,
  rivalOf,
} from 'gemfall-core/internal/game'
import { whileBusy } from '../../input/busy.ts'
import { UndoLastMove } from '../../play/dead-end.tsx'
import type { Ended, Highlight, Verdict } from '../../play/kinds/kind.ts'
import { kindOf } from '../../play/kinds/kinds.ts'
import { offerFreshRace, offerRace } from '../../play/race-bot.ts'
import { rematch, startDuel } from '../../play/start-duel.ts'
import { offerGame } from '../../play/show-game.ts'
import { anotherLike, leadBack, leave, startAgain, startGame } from '../../play/start-game.ts'
import { LeadChart } from '../../replay/lead-chart.tsx'
import { useTimeline } from '../../replay/use-timeline.ts'
import { shareGame } from '../../share/sharing.tsx'
import { go, home } from '../../state/routes.ts'
import { reducedMotion } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { onBackground } from '../../ui/background.ts'
import { Icon } from '../../ui/icon.tsx'
import { BestMoveReplay } from './best-move.tsx'
import { Confetti } from './confetti.tsx'
import { NewAchievements } from './new-achievements.tsx'
import { LessonOffer, RaceResult } from './remarks.tsx'
import { useCeremony } from './use-ceremony.ts'
import './results.css'
import './ceremony.css'

function highestScoring(timeline: Timeline): Highlight | null {
  const { results } = t()
  const best = bestMove(timeline)
  if (!best) return null
  const label = results.replayBestMove(best.index + 1, best.points)
  return { ...best, count: 1, title: results.bestMove, label }
}

function Replayed({ game }: { game: Game }): JSX.Element | null {
  const timeline = useTimeline(game.replay)
  const { highlight = highestScoring } = kindOf(game.replay.deal)
  const best = useMemo(
    () => (timeline instanceof Timeline ? highlight(timeline, game) : null),
    [timeline],
  )
  return timeline instanceof Timeline && best ? (
    <BestMoveReplay timeline={timeline} best={best} />
  ) : null
}

function Lead({ game }: { game: Game }): JSX.Element | null {
  const timeline = useTimeline(game.replay)
  return timeline instanceof Timeline ? (
    <LeadChart game={game} timeline={timeline} side={game.versus?.side ?? 0} />
  ) : null
}

/** A bot that was raced on a random deal stays for the next. */
function playAgain(game: Game): Promise<void> {
  if (game.versus) return rematch(game)
  const { restart, back } = activityRules(game)
  return back === 'editor' || (botOf(rivalOf(game)) && restart === 'new-deal')
    ? startAgain(game)
    : whileBusy(async () => {
        const next = await anotherLike(game.replay.deal)
        if (next) await startGame(next)
      })
}

async function goTo(from: Game, next: Promise<Deal | null>): Promise<void> {
  const deal = await next
  if (deal) await offerGame(deal)
  else leadBack(from)
}

function OtherWays({
  game,
  finished,
  recorded,
  unplayable,
  aside,
}: Ended & Pick<Verdict, 'unplayable' | 'aside'>): JSX.Element {
  const { results, common, medals, journey } = t()
  const { deal } = game.replay
  const rules = kindRules(deal)
  const { back } = activityRules(game)
  // Where there are high scores, the game just played is the one to beat.
  const rival = rivalOf(game) ?? (recorded && rules.table ? game : undefined)
  const race = () => (isSeeded(deal) ? offerFreshRace(deal.mode, deal.options) : offerRace(deal))
  return (
    <div>
      <button class="button" onClick={() => go('viewer', { game, own: recorded })}>
        {common.watch}
      </button>
      {!game.versus && back !== 'editor' && (
        <button class="button" onClick={() => startGame({ deal, rival })}>
          {results.sameDeal}
        </button>
      )}
      {rules.medals && !unplayable && (
        <button class="button" onClick={race}>
          {medals.race}
        </button>
      )}
      <button class="button" onClick={() => shareGame(game, finished.summary.score)}>
        {results.share}
      </button>
      {aside && (
        <button class="button" onClick={aside.act}>
          {aside.label}
        </button>
      )}
      {back !== 'editor' && (
        <button class="button" onClick={() => (back === 'map' ? leadBack(game) : home())}>
          {back === 'map' ? journey.map : common.menu}
        </button>
      )}
    </div>
  )
}

export function Results(ended: Ended): JSX.Element {
  const { results, common, menu, workshop } = t()
  const { game, finished, recorded } = ended
  const { summary, stored } = finished
  const { won } = summary
  const kind = kindOf(summary)
  const verdict = kind.useVerdict(ended)
  const { heading, caption, celebrated, unplayable, quickAgain, next } = verdict
  const rival = rivalOf(game)
  const { back } = activityRules(game)
  const goOn = (): void => {
    if (ready) void whileBusy(async () => (next ? goTo(game, next.deal()) : playAgain(game)))
  }
  const { first, ready, primary } = useCeremony(finished, goOn, () => leave(game))

  return (
    <main
      class={first ? 'results first' : 'results'}
      aria-label={results.title}
      {...(quickAgain && onBackground(goOn))}
    >
      {first && celebrated && !reducedMotion.value && <Confetti />}
      <div class="card results-card" data-kind={kindIdOf(summary)}>
        <header>
          <h1>{heading}</h1>
          <p class="label">{caption}</p>
        </header>
        <kind.Outcome
          {...ended}
          first={first}
          ready={ready}
          bestMove={<Replayed game={game} />}
          leadChart={<Lead game={game} />}
          challenge={(against) => void startDuel({ against })}
        />
        {rival && <RaceResult {...{ game, rival }} />}
        {!stored && <p class="remark error">{results.notStored}</p>}
        {kind.Figures && <kind.Figures {...ended} />}
        {recorded && <NewAchievements summary={summary} />}
        {recorded && <LessonOffer summary={summary} disabled={!ready} />}
        <fieldset disabled={!ready}>
          <div>
            <button ref={primary} class="button primary" onClick={goOn}>
              {next?.label ?? verdict.again ?? results.playAgain}
            </button>
            {next && (
              <button class="button" onClick={() => playAgain(game)}>
                {results.playAgain}
              </button>
            )}
            {kindRules(summary).review && (
              <button
                class={won || back === 'editor' ? 'button' : 'button primary'}
                onClick={() => go('review', { game, own: recorded })}
              >
                <Icon name="search" /> {common.review}
              </button>
            )}
            {back === 'calendar' && (
              <button class="button" onClick={() => leadBack(game)}>
                <Icon name="calendar" /> {menu.daily}
              </button>
            )}
            {back === 'workshop' && (
              <button class="button" onClick={() => leadBack(game)}>
                <Icon name="hammer" /> {workshop.title}
              </button>
            )}
            <UndoLastMove game={game} />
          </div>
          <OtherWays {...ended} unplayable={unplayable} aside={verdict.aside} />
        </fieldset>
      </div>
    </main>
  )
}

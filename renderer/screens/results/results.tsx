import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import {
  type Game,
  Timeline,
  bestMove,
  kindIdOf,
  kindRules,
  rivalOf,
} from 'gemfall-core/internal/game'
import { whileBusy } from '../../input/busy.ts'
import { Confetti } from '../../play/confetti.tsx'
import { isDeadEnd } from '../../play/dead-end.ts'
import type { Ended, Highlight, Way } from '../../play/kinds/kind.ts'
import { kindOf } from '../../play/kinds/kinds.ts'
import { leave } from '../../play/start-game.ts'
import { LeadChart } from '../../replay/lead-chart.tsx'
import { useTimeline } from '../../replay/use-timeline.ts'
import { RewardNews } from '../../rewards/reward-news.tsx'
import { reducedMotion } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { onBackground } from '../../ui/background.ts'
import { BestMoveReplay } from './best-move.tsx'
import { useLessonOffer } from './lesson-offer.ts'
import { WayButton, showMore } from './more.tsx'
import { NewAchievements } from './new-achievements.tsx'
import { Advice, RaceResult } from './remarks.tsx'
import { useCeremony } from './use-ceremony.ts'
import { waysFrom } from './ways.ts'
import './results.css'
import './ceremony.css'

function highestScoring(timeline: Timeline): Highlight | null {
  const { results } = t()
  const best = bestMove(timeline)
  if (!best) return null
  const label = results.replayBestMove(best.index + 1, best.points)
  return { ...best, count: 1, title: results.bestMove, label }
}

function Replayed({
  game,
  offer,
}: {
  game: Game
  offer: (encore: Way) => void
}): JSX.Element | null {
  const timeline = useTimeline(game.replay)
  const { highlight = highestScoring } = kindOf(game.replay.deal)
  const best = useMemo(
    () => (timeline instanceof Timeline ? highlight(timeline, game) : null),
    [timeline],
  )
  return timeline instanceof Timeline && best ? (
    <BestMoveReplay timeline={timeline} best={best} offer={offer} />
  ) : null
}

function Lead({ game }: { game: Game }): JSX.Element | null {
  const timeline = useTimeline(game.replay)
  return timeline instanceof Timeline ? (
    <LeadChart game={game} timeline={timeline} side={game.versus?.side ?? 0} />
  ) : null
}

export function Results(ended: Ended): JSX.Element {
  const { results } = t()
  const { game, finished, recorded } = ended
  const { summary, stored } = finished
  const kind = kindOf(summary)
  const verdict = kind.useVerdict(ended)
  const { heading, caption, celebrated, quickAgain } = verdict
  const rival = rivalOf(game)
  const goOn = (): void => {
    if (ready) void whileBusy(async () => main.act())
  }
  const { first, ready, primary } = useCeremony(finished, goOn, () => leave(game))
  const [encore, setEncore] = useState<Way>()
  // A new rival is news enough, and the lesson can wait for another game.
  const lesson = useLessonOffer(summary, recorded && !verdict.challenger, ready)
  const deadEnd = useMemo(() => isDeadEnd(game), [game])
  const { main, beside, more } = waysFrom(ended, verdict, { lesson, encore, deadEnd })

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
          bestMove={<Replayed game={game} offer={setEncore} />}
          leadChart={<Lead game={game} />}
        />
        {rival && <RaceResult {...{ game, rival }} />}
        {!stored && <p class="remark error">{results.notStored}</p>}
        {kind.Figures && <kind.Figures {...ended} />}
        {recorded && (
          <div class="results-news">
            <NewAchievements summary={summary} />
            <RewardNews />
          </div>
        )}
        {recorded && kindRules(summary).review && <Advice game={game} />}
        <fieldset disabled={!ready}>
          <button ref={primary} class="button primary" onClick={goOn}>
            {main.label}
          </button>
          {beside.map((way) => (
            <WayButton key={way.label} {...way} />
          ))}
          <WayButton label={results.more} icon="more" act={() => showMore(more)} />
        </fieldset>
      </div>
    </main>
  )
}

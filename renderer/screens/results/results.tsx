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
import type { Ended } from '../../play/kinds/kind.ts'
import { kindOf } from '../../play/kinds/kinds.ts'
import { offerFreshRace, offerRace } from '../../play/race-bot.ts'
import {
  anotherLike,
  leadBack,
  leave,
  offerGame,
  startAgain,
  startGame,
} from '../../play/start-game.ts'
import { useTimeline } from '../../replay/use-timeline.ts'
import { shareGame } from '../../share/sharing.tsx'
import { go } from '../../state/routes.ts'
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

function Highlight({ game: { replay } }: { game: Game }): JSX.Element | null {
  const timeline = useTimeline(replay)
  const best = useMemo(() => (timeline instanceof Timeline ? bestMove(timeline) : null), [timeline])
  return timeline instanceof Timeline && best ? (
    <BestMoveReplay timeline={timeline} best={best} />
  ) : null
}

/** A bot that was raced on a random deal stays for the next. */
function playAgain(game: Game): Promise<void> {
  return botOf(rivalOf(game)) && activityRules(game).restart === 'new-deal'
    ? startAgain(game)
    : whileBusy(async () => startGame(await anotherLike(game.replay.deal)))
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
}: Ended & { unplayable?: boolean }): JSX.Element {
  const { results, common, medals, journey } = t()
  const { deal } = game.replay
  const rules = kindRules(deal)
  // Where there are high scores, the game just played is the one to beat.
  const rival = rivalOf(game) ?? (recorded && rules.table ? game : undefined)
  const race = () => (isSeeded(deal) ? offerFreshRace(deal.mode, deal.options) : offerRace(deal))
  return (
    <div>
      <button class="button" onClick={() => go('viewer', { game, own: recorded })}>
        {common.watch}
      </button>
      <button class="button" onClick={() => startGame({ deal, rival })}>
        {results.sameDeal}
      </button>
      {rules.medals && !unplayable && (
        <button class="button" onClick={race}>
          {medals.race}
        </button>
      )}
      <button class="button" onClick={() => shareGame(game, finished.summary.score)}>
        {results.share}
      </button>
      <button class="button" onClick={() => leave(game)}>
        {activityRules(game).back === 'map' ? journey.map : common.menu}
      </button>
    </div>
  )
}

export function Results(ended: Ended): JSX.Element {
  const { results, common, menu } = t()
  const { game, finished, recorded } = ended
  const { summary, stored } = finished
  const { won } = summary
  const kind = kindOf(summary)
  const { heading, caption, celebrated, unplayable, quickAgain, next } = kind.useVerdict(ended)
  const rival = rivalOf(game)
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
        <kind.Outcome {...ended} first={first} bestMove={<Highlight game={game} />} />
        {rival && <RaceResult {...{ game, rival }} />}
        {!stored && <p class="remark error">{results.notStored}</p>}
        {kind.Figures && <kind.Figures {...ended} />}
        {recorded && <NewAchievements summary={summary} />}
        {recorded && <LessonOffer summary={summary} disabled={!ready} />}
        <fieldset disabled={!ready}>
          <div>
            <button ref={primary} class="button primary" onClick={goOn}>
              {next?.label ?? results.playAgain}
            </button>
            {next && (
              <button class="button" onClick={() => playAgain(game)}>
                {results.playAgain}
              </button>
            )}
            {kindRules(summary).review && (
              <button
                class={won ? 'button' : 'button primary'}
                onClick={() => go('review', { game, own: recorded })}
              >
                <Icon name="search" /> {common.review}
              </button>
            )}
            {activityRules(game).back === 'calendar' && (
              <button class="button" onClick={() => leadBack(game)}>
                <Icon name="calendar" /> {menu.daily}
              </button>
            )}
            <UndoLastMove game={game} />
          </div>
          <OtherWays {...ended} unplayable={unplayable} />
        </fieldset>
      </div>
    </main>
  )
}

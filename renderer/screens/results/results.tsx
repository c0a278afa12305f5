import type { JSX } from 'preact'
import { useEffect, useMemo, useRef, useState } from 'preact/hooks'
import {
  type SharedGame,
  activityRules,
  checkReplay,
  isSeeded,
  rivalOf,
  startDeal,
} from 'gemfall-core/internal/game'
import { useActions } from '../../input/actions.ts'
import { rulesetOf } from '../../play/rulesets/rulesets.ts'
import { leadBack, startGame, startMode } from '../../play/start-game.ts'
import { shareGame } from '../../share/sharing.tsx'
import { sound } from '../../sound/index.ts'
import { type Screens, go, home } from '../../state/routes.ts'
import { reducedMotion } from '../../state/settings.ts'
import { describeDaily, describeOptions } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { onBackground } from '../../ui/background.ts'
import { Figure } from '../../ui/figure.tsx'
import { Icon } from '../../ui/icon.tsx'
import { PlayerName, isolated } from '../../ui/player-name.tsx'
import { Confetti } from './confetti.tsx'
import { NewAchievements } from './new-achievements.tsx'
import './results.css'

/** A last frantic click or key must not dismiss the results. */
const GUARD_MS = 1000

/** Coming back from a review is not a second celebration. */
const greeted = new WeakSet<object>()

function RivalScore({ rival }: { rival: SharedGame }): JSX.Element | null {
  const checked = useMemo(() => checkReplay(rival.replay), [rival])
  return checked.ok ? (
    <p class="remark">{t().results.rival(isolated(rival.name), checked.value.score)}</p>
  ) : null
}

export function Results({
  game,
  finished,
  sessionBest,
  recorded,
}: Screens['results']): JSX.Element {
  const { results, common, menu, modes, format } = t()
  const { summary, previousBest, stored } = finished
  const { deal } = game.replay
  const { score, assists, largest, table } = summary
  const rival = rivalOf(game)
  const ruleset = rulesetOf(deal)
  const counts = recorded && assists.length === 0 && table !== null
  const record = counts && score > (previousBest ?? 0)
  const sessionRecord = counts && score > (sessionBest ?? 0)
  const high = (before: number | null) =>
    counts
      ? format.number(Math.max(score, before ?? 0))
      : before === null
        ? '–'
        : format.number(before)
  const unplayable = !recorded && ruleset.describeEnd(startDeal(deal).state)
  const [first] = useState(!greeted.has(finished))
  const [ready, setReady] = useState(!first)
  const again = useRef<HTMLButtonElement>(null)
  const playAgain = () =>
    void (ready && (isSeeded(deal) ? startMode(deal.mode, deal.options) : startGame({ deal })))

  useEffect(() => {
    greeted.add(finished)
    if (first && record) sound.cue('record')
    const timer = setTimeout(() => setReady(true), GUARD_MS)
    return () => clearTimeout(timer)
  }, [])
  useEffect(() => again.current?.focus(), [ready])
  useActions(({ kind }) => {
    if (!ready) return kind === 'confirm' || kind === 'back'
    if (kind === 'back') home()
    else if (kind === 'confirm' && document.activeElement === document.body) playAgain()
    else return false
    return true
  })

  return (
    <main class="results" aria-label={results.title} {...onBackground(playAgain)}>
      {first && record && !reducedMotion.value && <Confetti />}
      <div class="card results-card">
        <header>
          <p class="label">
            {modes[deal.mode].title} ·{' '}
            {game.daily ? describeDaily(game.daily) : describeOptions(deal)}
          </p>
          <h1>
            <PlayerName name={summary.name} />
          </h1>
        </header>
        <Figure class="final" label={common.score} value={format.number(score)} />
        {sessionRecord && (
          <p class="record" role="alert">
            <Icon name="trophy" /> {record ? results.newRecord : results.newSessionRecord}
          </p>
        )}
        {!recorded && <p class="remark">{unplayable || results.notRecorded}</p>}
        {rival && <RivalScore rival={rival} />}
        {recorded && assists.length > 0 && (
          <p class="remark">
            {results.assistedBy(assists.map((assist) => results.assists[assist]))}
          </p>
        )}
        {!stored && <p class="remark error">{results.notStored}</p>}
        {recorded && <NewAchievements summary={summary} />}
        <div class="results-figures">
          <Figure label={results.sessionBest} value={high(sessionBest)} />
          <Figure label={results.allTimeBest} value={high(previousBest)} />
          <ruleset.Largest largest={largest} />
        </div>
        <fieldset disabled={!ready}>
          <button ref={again} class="button primary" onClick={playAgain}>
            {results.playAgain}
          </button>
          <button class="button primary" onClick={() => go('review', { game, own: recorded })}>
            <Icon name="search" /> {common.review}
          </button>
          {activityRules(game).back === 'calendar' && (
            <button class="button to-daily" onClick={() => leadBack(game)}>
              <Icon name="calendar" /> {menu.daily}
            </button>
          )}
          <button class="button" onClick={() => go('viewer', { game, own: recorded })}>
            {common.watch}
          </button>
          <button
            class="button"
            onClick={() => startGame({ deal, rival: rival ?? (recorded ? game : undefined) })}
          >
            {results.sameDeal}
          </button>
          <button class="button" onClick={() => shareGame(game, score)}>
            {results.share}
          </button>
          <button class="button" onClick={home}>
            {common.menu}
          </button>
        </fieldset>
      </div>
    </main>
  )
}

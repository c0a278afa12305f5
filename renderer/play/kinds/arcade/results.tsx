import type { ComponentChildren, JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { type Game, startDeal } from 'gemfall-core/internal/game'
import { sound } from '../../../sound/index.ts'
import { isGentle } from '../../../state/players.ts'
import { describeDaily } from '../../../text/describe.ts'
import { t } from '../../../text/text.ts'
import { Figure } from '../../../ui/figure.tsx'
import { Icon } from '../../../ui/icon.tsx'
import { PlayerName, isolated } from '../../../ui/player-name.tsx'
import { rulesetOf } from '../../rulesets/rulesets.ts'
import { useReview } from '../../use-review.ts'
import type { Ended, OutcomeProps, Verdict } from '../kind.ts'
import { lightArcade } from './light.ts'
import { ScoreAndMedal } from './score-and-medal.tsx'

/** Whether it could set a high score, and which it did: the household's, its player's, the session's. */
function recordsOf({ finished, sessionBest, recorded }: Ended) {
  const { summary, previousBest, ownBest } = finished
  const { score, assists, table } = summary
  const counts = recorded && assists.length === 0 && table !== null
  return {
    counts,
    record: counts && score > (previousBest ?? 0),
    ownRecord: counts && ownBest !== null && score > ownBest,
    sessionRecord: counts && score > (sessionBest ?? 0),
  }
}

function whyUnplayable({ game, recorded }: Ended): string | null {
  const { deal } = game.replay
  return recorded ? null : rulesetOf(deal).describeEnd(startDeal(deal).state)
}

export function verdictOn(ended: Ended): Verdict {
  const { daily, replay } = ended.game
  const { record, ownRecord } = recordsOf(ended)
  const about = daily ? describeDaily(daily) : lightArcade.describeOptions(replay.deal)
  return {
    heading: <PlayerName name={ended.finished.summary.name} />,
    caption: `${lightArcade.title(replay.deal)} · ${about}`,
    celebrated: record || ownRecord,
    unplayable: whyUnplayable(ended) !== null,
    quickAgain: true,
  }
}

export function Outcome({ first, bestMove, ...ended }: OutcomeProps): JSX.Element {
  const { results, common, players, format } = t()
  const { game, finished, recorded } = ended
  const { summary } = finished
  const { record, ownRecord, sessionRecord } = recordsOf(ended)
  useEffect(() => {
    if (first && (record || ownRecord)) sound.cue('record')
  }, [])
  return (
    <>
      <div class="results-hero">
        {recorded ? (
          <ScoreAndMedal deal={game.replay.deal} summary={summary} first={first}>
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
          <Figure class="final" label={common.score} value={format.number(summary.score)} />
        )}
        {bestMove}
      </div>
      {!recorded && <p class="remark">{whyUnplayable(ended) ?? results.notRecorded}</p>}
    </>
  )
}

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

/** `children` are a kind's own figures. */
export function Figures({
  children,
  ...ended
}: Ended & { children?: ComponentChildren }): JSX.Element {
  const { results, players, format } = t()
  const { game, finished, sessionBest, recorded } = ended
  const { summary, previousBest, holder } = finished
  const { score, assists, largest } = summary
  const { deal } = game.replay
  const { Largest, Ending } = rulesetOf(deal)
  const { counts, record } = recordsOf(ended)
  const high = (before: number | null): string => {
    const best = counts ? Math.max(score, before ?? 0) : before
    return best === null ? '–' : format.number(best)
  }
  return (
    <>
      {recorded && assists.length > 0 && (
        <p class="remark">{results.assistedBy(assists.map((assist) => results.assists[assist]))}</p>
      )}
      <div class="results-figures">
        {recorded && !isGentle.value && <Accuracy game={game} />}
        {children}
        <Largest largest={largest} />
        {recorded && Ending && <Ending deal={deal} summary={summary} />}
        <div class="highs">
          <Figure label={results.sessionBest} value={high(sessionBest)} />
          <Figure label={results.allTimeBest} value={high(previousBest)}>
            {holder !== null && !record && <small>{players.heldBy(isolated(holder))}</small>}
          </Figure>
        </div>
      </div>
    </>
  )
}

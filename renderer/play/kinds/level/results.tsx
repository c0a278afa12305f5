import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { levelOf } from 'gemfall-core/internal/formats'
import { type Deal, activityRules, playThrough, spareMoves } from 'gemfall-core/internal/game'
import {
  MAX_STARS,
  type Summary,
  mapNumber,
  recordSetBy,
  triesAtLevel,
} from 'gemfall-core/internal/progress'
import { sound } from '../../../sound/index.ts'
import { bridge } from '../../../state/bridge.ts'
import { t } from '../../../text/text.ts'
import { Figure } from '../../../ui/figure.tsx'
import { PlayerName } from '../../../ui/player-name.tsx'
import { Stars } from '../../../ui/stars.tsx'
import { useLoad } from '../../../ui/use-load.ts'
import { makeMine, ownLike } from '../../../workshop/own-levels.ts'
import type { Ended, OutcomeProps, Verdict } from '../kind.ts'
import { useLevelsAhead } from './ahead.ts'
import type { Onward } from './deals.ts'
import { GoalList } from './goals.tsx'
import { lightLevel } from './light.ts'
import { StarBar, describeNextStar } from './star-marks.tsx'
import './results.css'

/** When each star strikes, in its animation. */
const STAR_MS = [300, 600, 900]

function Win({ game, finished: { summary, stored }, first }: OutcomeProps): JSX.Element {
  const { journey, common, format } = t()
  const { deal } = game.replay
  const { score, stars = 0 } = summary
  const marks = deal.level?.stars
  const finish = { score, spare: spareMoves(summary) }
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
      {marks && <StarBar marks={marks} finish={finish} limit={deal.options.moves ?? 0} won />}
      <p class="remark">
        {journey.spare(finish.spare)} {marks && describeNextStar(marks, finish)}{' '}
        {stored && summary.assists.length > 0 && journey.assisted}
      </p>
    </div>
  )
}

function Loss({ game: { replay }, finished: { summary } }: Ended): JSX.Element {
  const { journey, results, common, format } = t()
  const ended = useMemo(() => playThrough(replay), [replay])
  const { goals = [], movesLeft } = ended.ok ? ended.value : {}
  const why =
    movesLeft === 0 ? journey.outOfMoves : summary.complete ? journey.stuck : journey.stopped
  return (
    <div class="level-verdict">
      <div role="alert">
        <h2>{why}</h2>
      </div>
      <p class="label">{journey.left}</p>
      <GoalList goals={goals} />
      {summary.moves === 0 && <p>{results.notRecorded}</p>}
      <Figure class="lost-score" label={common.score} value={format.number(summary.score)} />
    </div>
  )
}

const wonOnMap = (summary: Summary): number | undefined =>
  summary.won ? mapNumber(summary) : undefined

/** Loaded only now, so that no other game waits for the levels. */
async function loadOnward(summary: Summary): Promise<Onward | null> {
  const number = wonOnMap(summary)
  return number ? (await import('./deals.ts')).onwardFrom(summary, number) : null
}

/** The win that earns the Crown leads to the map, where it is given. */
async function nextDeal(summary: Summary): Promise<Deal | null> {
  const onward = await loadOnward(summary)
  return onward && !onward.crowned ? (await import('./deals.ts')).mapDeal(onward.next) : null
}

export function useVerdict({ game, finished: { summary } }: Ended): Verdict {
  const { journey, workshop } = t()
  const onward = useLoad(() => loadOnward(summary))
  useLevelsAhead(summary)
  const verdict: Verdict = {
    heading: lightLevel.title(summary),
    caption: (
      <>
        <PlayerName name={summary.name} /> · <bdi>{lightLevel.describeOptions(summary)}</bdi>
      </>
    ),
    celebrated: summary.stars === MAX_STARS,
    next: wonOnMap(summary)
      ? {
          label: onward?.crowned ? journey.crown : journey.nextLevel,
          deal: () => nextDeal(summary),
        }
      : undefined,
  }
  const { back } = activityRules(game)
  const file = levelOf(game.replay.deal)
  const own = useLoad(async () => file && back === 'workshop' && ownLike(file))
  if (back === 'editor')
    return { ...verdict, next: { label: workshop.toEditor, deal: async () => null } }
  const label = own ? workshop.edit : workshop.makeMine
  return file
    ? { ...verdict, aside: { label, icon: 'pencil', act: () => makeMine(file) } }
    : verdict
}

/** The map's levels are played for their stars alone. */
async function loadRecord(summary: Summary): Promise<ReturnType<typeof recordSetBy>> {
  if (!summary.won || mapNumber(summary)) return null
  const games = await bridge.call('levelGames', 'everyone')
  return recordSetBy(summary, triesAtLevel(games, summary.level?.key))
}

export function Outcome(props: OutcomeProps): JSX.Element {
  const { summary } = props.finished
  const { journey, workshop } = t()
  const record = useLoad(() => loadRecord(summary))
  const region = useLoad(() => loadOnward(summary))?.newRegion
  return (
    <>
      {summary.won ? <Win {...props} /> : <Loss {...props} />}
      {record && (
        <p class="record" role="status">
          {workshop.record[record]}
        </p>
      )}
      {region && <p class="record">{journey.newRegion(journey.regions[region])}</p>}
    </>
  )
}

import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { type Replay, checkReplay, spareMoves } from 'gemfall-core/internal/game'
import { MAX_STARS } from 'gemfall-core/internal/progress'
import { type StarMarks, isBySpare, isWon } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { Star, Stars } from '../../../ui/stars.tsx'
import type { Round } from '../../round.ts'
import { Measure, Score } from '../arcade/figures.tsx'
import type { Kind } from '../kind.ts'
import { useLevelsAhead } from './ahead.ts'
import { ClosingBurst } from './closing-burst.ts'
import { Goals } from './flying-goals.tsx'
import { describeGoals } from './goal-words.ts'
import { GoalsFigure, GoalLine } from './goals.tsx'
import { LastWord, parting } from './last-word.tsx'
import { lightLevel } from './light.ts'
import { levelMood } from './music.ts'
import { levelHeading } from './names.ts'
import { narrateLevel } from './narration.ts'
import { Outcome, useVerdict } from './results.tsx'
import { Standing, inMoves } from './review.tsx'
import { LevelRules, tipsOn } from './rules.tsx'
import { StarBar } from './star-marks.tsx'
import './panel.css'

function StarsSoFar({ round, marks }: { round: Round; marks: StarMarks }): JSX.Element {
  const { session, shownScore, state } = round
  const { options } = session.deal
  const spare = spareMoves({ options, moves: session.moveCount })
  const finish = { score: shownScore.value, spare }
  return <StarBar {...{ marks, finish }} limit={options.moves ?? 0} won={isWon(state.value)} />
}

function starsOf(replay: Replay): number {
  const checked = checkReplay(replay)
  return checked.ok ? (checked.value.stars ?? 0) : 0
}

/** Every win has a star. */
const nameEnding = (stars: number): string => (stars > 0 ? t().journey.won : t().journey.notWon)

function Ending({ replay }: { replay: Replay }): JSX.Element {
  const stars = useMemo(() => starsOf(replay), [replay])
  return (
    <span class="ending">
      {nameEnding(stars)} <Stars count={stars} />
    </span>
  )
}

function boast(replay: Replay): string {
  const stars = starsOf(replay)
  return `${'★'.repeat(stars).padEnd(MAX_STARS, '☆')} ${nameEnding(stars)}`
}

/** Goals to meet in a number of moves, for stars. */
export const level: Kind = {
  ...lightLevel,
  heading: levelHeading,
  Panel({ live, round }) {
    useLevelsAhead(live.start.game.replay.deal)
    const marks = round.session.deal.level?.stars
    const bar = marks && <StarsSoFar round={round} marks={marks} />
    const [underScore, underMoves] = marks && isBySpare(marks) ? [undefined, bar] : [bar]
    return (
      <>
        <Score live={live} round={round}>
          {underScore}
        </Score>
        <Measure live={live} round={round}>
          {underMoves}
        </Measure>
        <Goals round={round} />
      </>
    )
  },
  listen({ round }) {
    narrateLevel(round)
    return new ClosingBurst(round)
  },
  Overlay: LastWord,
  parting,
  music: levelMood,
  tips: tipsOn,
  endHelp: () => t().journey.endHelp,
  describePractice: ({ goals = [], score }) =>
    `${describeGoals(goals)} ${t().game.practiceOver(score)}`.trim(),
  rulesTitle: () => t().rules.title,
  Rules: LevelRules,
  useVerdict,
  Outcome,
  Watched: ({ state }) => <GoalsFigure goals={state.goals ?? []} />,
  Standing,
  RivalStanding: ({ state }) => <GoalLine goals={state.goals ?? []} />,
  Ending,
  review: { measure: inMoves },
  row: (game) => ({
    emblem: (
      <span class="gem">
        <Star lit={game.won === true} />
      </span>
    ),
    about: lightLevel.describeOptions(game),
    award: game.won ? (
      <Stars count={game.stars ?? 0} />
    ) : (
      <span class="tag">{t().journey.notWon}</span>
    ),
  }),
  boast,
}

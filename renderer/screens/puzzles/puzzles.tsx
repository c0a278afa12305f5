import type { JSX } from 'preact'
import {
  DIFFICULTIES,
  FIRST_RATING,
  type PuzzleRecord,
  waitingRated,
} from 'gemfall-core/internal/progress'
import { LessonsButton } from '../../play/kinds/lesson/entry.tsx'
import { loadBank, loadMisses, loadRecord, playRated } from '../../play/kinds/puzzle/start.ts'
import { isGentle, playerName } from '../../state/players.ts'
import { go } from '../../state/routes.ts'
import { changeSettings, settings } from '../../state/settings.ts'
import { describeRating } from '../../text/describe-puzzle.ts'
import { t } from '../../text/text.ts'
import { Curve } from '../../ui/curve.tsx'
import { Choice } from '../../ui/fields.tsx'
import { Figure } from '../../ui/figure.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Page } from '../../ui/page.tsx'
import { PlayerName } from '../../ui/player-name.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { useToday } from '../../ui/use-today.ts'
import { MissList, RushTable } from './records.tsx'
import { Themes } from './themes.tsx'
import { DailyWay, DuelWay, MissesWay, RushWay } from './ways.tsx'
import './puzzles.css'

function Rated({ record }: { record: PuzzleRecord }): JSX.Element {
  const { puzzles, menu, format } = t()
  const { rating, passed, curve } = record
  const isRated = !isGentle.value
  const difficulty = settings.value.puzzleDifficulty
  return (
    <div class={isRated ? 'card rated' : 'card rated gentle'}>
      <div class="standing">
        {isRated ? (
          <Figure label={puzzles.yourRating} value={describeRating(rating)}>
            {curve.length > 0 && (
              <span class="aside">{puzzles.solvedCount(passed, curve.length)}</span>
            )}
          </Figure>
        ) : (
          <Figure label={puzzles.states.passed} value={format.number(passed)} />
        )}
        <Choice
          label={puzzles.difficulty}
          value={difficulty}
          choices={DIFFICULTIES.map((each) => [each, puzzles.difficulties[each]] as const)}
          onChange={(puzzleDifficulty) => changeSettings({ puzzleDifficulty })}
        />
        <button class="button primary" onClick={() => void playRated()}>
          <Icon name="play" /> {waitingRated(record, { difficulty }) ? menu.continue : puzzles.play}
        </button>
      </div>
      {isRated && (
        <Curve
          points={[FIRST_RATING.rating, ...curve]}
          span={[record.firstRatedAt, record.latest?.at]}
          summary={puzzles.chartSummary}
          empty={puzzles.noChart}
        />
      )}
      {isRated && (
        <p class="aside">
          {puzzles.estimates} {rating.provisional && puzzles.provisional}
        </p>
      )}
    </div>
  )
}

export function Puzzles(): JSX.Element {
  const record = useLoad(loadRecord)
  const misses = useLoad(loadMisses, [useToday()])
  const bank = useLoad(loadBank)
  const tools = (
    <>
      <PlayerName name={playerName.value} />
      <LessonsButton />
      <button class="button" onClick={() => go('puzzle-history', {})}>
        <Icon name="clock" /> {t().puzzleHistory.title}
      </button>
    </>
  )
  return (
    <Page title={t().puzzles.title} class="puzzles" tools={tools}>
      {record && (
        <>
          <Rated record={record} />
          <div class="ways">
            <DailyWay record={record} bank={bank} />
            <RushWay record={record} />
            <DuelWay record={record} />
            <MissesWay misses={misses} />
          </div>
          <Themes record={record} />
          <div class="records">
            <RushTable last={record.lastRush} />
            <MissList record={record} misses={misses?.first ?? []} />
          </div>
        </>
      )}
    </Page>
  )
}

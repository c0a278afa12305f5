import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import {
  DIFFICULTIES,
  FIRST_RATING,
  type PuzzleRecord,
  ratingHistory,
} from 'gemfall-core/internal/progress'
import { loadBank, loadRecord, openRatedTry, playRated } from '../../play/puzzles.ts'
import { changeSettings, settings } from '../../state/settings.ts'
import { describeRating } from '../../text/describe-puzzle.ts'
import { t } from '../../text/text.ts'
import { Choice } from '../../ui/fields.tsx'
import { Figure } from '../../ui/figure.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Page } from '../../ui/page.tsx'
import { PlayerName } from '../../ui/player-name.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { Curve } from './curve.tsx'
import { MissList, RushTable } from './records.tsx'
import { Themes } from './themes.tsx'
import { DailyWay, MissesWay, RushWay } from './ways.tsx'
import './puzzles.css'

function Rated({ record }: { record: PuzzleRecord }): JSX.Element {
  const { puzzles, menu } = t()
  const points = useMemo(() => ratingHistory(record), [record])
  const [first] = points
  const rating = points.at(-1) ?? FIRST_RATING
  const passed = points.filter((point) => point.passed).length
  return (
    <div class="card rated">
      <div class="standing">
        <Figure label={puzzles.yourRating} value={describeRating(rating)}>
          {first && <span class="aside">{puzzles.solvedCount(passed, points.length)}</span>}
        </Figure>
        <Choice
          label={puzzles.difficulty}
          value={settings.value.puzzleDifficulty}
          choices={DIFFICULTIES.map((each) => [each, puzzles.difficulties[each]] as const)}
          onChange={(puzzleDifficulty) => changeSettings({ puzzleDifficulty })}
        />
        <button class="button primary" onClick={() => void playRated()}>
          <Icon name="play" /> {openRatedTry(record) ? menu.continue : puzzles.play}
        </button>
      </div>
      <Curve points={first ? [{ at: first.at, rating: FIRST_RATING.rating }, ...points] : []} />
      <p class="aside">
        {puzzles.estimates} {rating.provisional && puzzles.provisional}
      </p>
    </div>
  )
}

export function Puzzles(): JSX.Element {
  const { name } = settings.value
  const record = useLoad(loadRecord, [name])
  const bank = useLoad(loadBank)
  return (
    <Page title={t().puzzles.title} class="puzzles" tools={<PlayerName name={name ?? ''} />}>
      {record && (
        <>
          <Rated record={record} />
          <div class="ways">
            <DailyWay record={record} bank={bank} />
            <RushWay record={record} />
            <MissesWay record={record} />
          </div>
          <Themes record={record} />
          <div class="records">
            <RushTable />
            <MissList record={record} />
          </div>
        </>
      )}
    </Page>
  )
}

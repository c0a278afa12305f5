import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import {
  type DayLevelResult,
  type DayResults,
  MAX_STARS,
  type PuzzleRecord,
  type Summary,
  bestMedal,
  lateResult,
} from 'gemfall-core/internal/progress'
import { modesWith } from 'gemfall-core/internal/game'
import { ModeGem } from '../../board/mode-pictures.tsx'
import { medalOf } from '../../medals/awards.ts'
import { nameMedal } from '../../medals/game-medal.tsx'
import { Medal } from '../../medals/medal.tsx'
import { addMonths, firstWeekday, monthOf, nameDate, weeksOf } from '../../text/dates.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Star } from '../../ui/stars.tsx'

interface Props {
  readonly month: string
  readonly today: string
  readonly chosen: string
  readonly results: ReadonlyMap<string, DayResults>
  readonly levels: ReadonlyMap<string, DayLevelResult>
  /** All of the player's. */
  readonly games: readonly Summary[]
  readonly puzzles: PuzzleRecord['dailies']
  /** The dates whose deal or level has been begun, and waits under Continue. */
  readonly unfinishedDays: ReadonlySet<string | null>
  readonly onMonth: (month: string) => void
  readonly onChoose: (date: string) => void
}

function Day({
  date,
  today,
  chosen,
  results,
  levels,
  games,
  puzzles: { [date]: puzzle },
  unfinishedDays,
  onChoose,
}: Props & { date: string }): JSX.Element {
  const { format, modes, share, puzzles, daily, madeLevels, journey } = t()
  const level = levels.get(date)
  const stars = level?.best.stars ?? 0
  const levelMark = <Star lit={stars > 0} />
  const played = modesWith('daily').flatMap((mode) => results.get(date)?.[mode] ?? [])
  const late = modesWith('daily').flatMap((mode) => lateResult(games, mode, date, today) ?? [])
  const best = bestMedal(played.map((game) => ({ ...game, medal: medalOf(game) })))
  const label = [
    nameDate(date, 'full', format.locale),
    ...played.map((game) =>
      [share.result(modes[game.mode].title, game.score), nameMedal(game)]
        .filter(Boolean)
        .join(', '),
    ),
    ...late.map((game) => `${share.result(modes[game.mode].title, game.score)}, ${daily.late}`),
    ...(puzzle?.begunAt ? [puzzles.daily] : []),
    ...(puzzle?.late ? [`${puzzles.daily}, ${daily.late}`] : []),
    ...(level
      ? [
          [
            `${madeLevels.daily}: ${stars > 0 ? journey.stars(stars, MAX_STARS) : journey.notWon}`,
            ...(level.late ? [daily.late] : []),
          ].join(', '),
        ]
      : []),
    ...(unfinishedDays.has(date) ? [daily.unfinished] : []),
  ].join('\n')
  const marks = [...played, ...late, puzzle, level].filter(Boolean).length
  const inTime =
    played.length > 0 || puzzle?.begunAt || level?.late === false || unfinishedDays.has(date)
  const marked = inTime || late.length > 0 || puzzle?.late || level
  return (
    <button
      class={inTime ? 'day played' : marked ? 'day late' : 'day'}
      aria-label={label}
      title={marked ? label : undefined}
      aria-pressed={date === chosen}
      aria-current={date === today ? 'date' : undefined}
      disabled={date > today && !marked}
      onClick={() => onChoose(date)}
    >
      {Number(date.slice(8))}
      {best && <Medal medal={best} silent />}
      <span class="day-gems" style={{ '--marks': marks }}>
        {played.map(({ mode }) => (
          <ModeGem key={mode} mode={mode} />
        ))}
        {puzzle?.begunAt && <Icon name="puzzle" />}
        {level?.late === false && levelMark}
        <span class="late">
          {late.map(({ mode }) => (
            <ModeGem key={mode} mode={mode} />
          ))}
          {puzzle?.late && <Icon name="puzzle" />}
          {level?.late && levelMark}
        </span>
      </span>
    </button>
  )
}

/** Today, unless the clock has been set back since a later day was played. */
function lastDay({ today, results, levels, puzzles, unfinishedDays }: Props): string {
  const played = [...results.keys(), ...levels.keys(), ...Object.keys(puzzles), ...unfinishedDays]
  return played.reduce<string>((last, date) => (date && date > last ? date : last), today)
}

export function Calendar(props: Props): JSX.Element {
  const { month, onMonth } = props
  const { format, daily } = t()
  const id = useId()
  const weeks = weeksOf(month, firstWeekday(format.locale))
  return (
    <div class="card calendar">
      <div class="calendar-bar">
        <IconButton
          icon="back"
          label={daily.previousMonth}
          onClick={() => onMonth(addMonths(month, -1))}
        />
        <h2 id={id} aria-live="polite">
          {nameDate(month, 'month', format.locale)}
        </h2>
        <IconButton
          icon="next"
          label={daily.nextMonth}
          disabled={month >= monthOf(lastDay(props))}
          onClick={() => onMonth(addMonths(month, 1))}
        />
      </div>
      <table aria-labelledby={id}>
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th class="label" scope="col">
                {nameDate(date, 'weekday', format.locale)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((date) => (
                <td>{monthOf(date) === month && <Day {...props} date={date} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

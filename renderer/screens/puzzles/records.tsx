import type { JSX } from 'preact'
import {
  type Miss,
  type MissSchedule,
  type PuzzleRecord,
  type Rush,
  localDate,
  missState,
} from 'gemfall-core/internal/progress'
import { PuzzlePicture } from '../../board/puzzle-picture.tsx'
import { dismissMiss, openRush, playMiss } from '../../play/kinds/puzzle/start.ts'
import { showStoredGame } from '../../play/show-game.ts'
import { Owner } from '../../players/face.tsx'
import { bridge } from '../../state/bridge.ts'
import { playerId } from '../../state/players.ts'
import { describeGoal, describeMiss } from '../../text/describe-puzzle.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { useLoad } from '../../ui/use-load.ts'

/** Only one's own opens: another's puzzles, tried there for no rating, could later be rated. */
function RushRow({ rush, place }: { rush: Rush; place: string }): JSX.Element {
  const { puzzles, format } = t()
  const { solved, at, owner } = rush
  const open = owner === playerId.value ? () => void openRush(rush) : undefined
  return (
    <tr class={open && 'opens'} onClick={open}>
      <td>{place}</td>
      <td class="who">
        <Owner of={rush} />
      </td>
      <td class="count">{format.number(solved)}</td>
      <td class="aside">{format.date(at)}</td>
      <td>
        {open && (
          <IconButton
            icon="next"
            label={`${puzzles.look}: ${puzzles.rush.result(solved)}, ${format.date(at)}`}
            onClick={open}
          />
        )}
      </td>
    </tr>
  )
}

/** Of everyone who plays here, as the high scores are. The player's `last` follows, if it has no place. */
export function RushTable({ last }: { last: Rush | undefined }): JSX.Element | null {
  const { puzzles, menu, format } = t()
  const { rush } = puzzles
  const rows = useLoad(() => bridge.call('rushTable'))
  if (!rows || (rows.length === 0 && !last)) return null
  return (
    <div class="card">
      <h2>{rush.table}</h2>
      <table class="table" aria-label={rush.table}>
        <thead>
          <tr>
            <th>#</th>
            <th>{menu.name}</th>
            <th>{rush.solved}</th>
            <th>{rush.date}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map((each, index) => (
            <RushRow key={each.id} rush={each} place={format.number(index + 1)} />
          ))}
          {last && !rows.some(({ id }) => id === last.id) && <RushRow rush={last} place="–" />}
        </tbody>
      </table>
    </div>
  )
}

function MissRow({
  miss,
  schedule,
}: {
  miss: Miss
  schedule: MissSchedule | undefined
}): JSX.Element {
  const { seeGame, dismiss } = t().puzzles.misses
  const { puzzle, game, move } = miss
  return (
    <li>
      <button class="miss" onClick={() => void playMiss(miss)}>
        <span class="preview">
          <PuzzlePicture puzzle={puzzle} />
        </span>
        <span>
          <b class={missState(schedule, localDate(new Date()))}>{describeGoal(puzzle)}</b>
          <span class="aside">{describeMiss(miss, schedule)}</span>
        </span>
      </button>
      <IconButton
        icon="play"
        label={seeGame}
        onClick={() => void showStoredGame(game, 'viewer', move)}
      />
      <IconButton icon="trash" label={dismiss} onClick={() => void dismissMiss(miss)} />
    </li>
  )
}

export function MissList({
  record,
  misses,
}: {
  record: PuzzleRecord
  misses: readonly Miss[]
}): JSX.Element | null {
  if (misses.length === 0) return null
  return (
    <div class="card misses">
      <h2>{t().puzzles.misses.title}</h2>
      <ul>
        {misses.map((miss) => (
          <MissRow key={miss.puzzle.id} miss={miss} schedule={record.misses[miss.puzzle.id]} />
        ))}
      </ul>
    </div>
  )
}

import type { JSX } from 'preact'
import {
  type Miss,
  type MissSchedule,
  type PuzzleRecord,
  localDate,
  missState,
} from 'gemfall-core/internal/progress'
import { PuzzlePicture } from '../../board/puzzle-picture.tsx'
import { playMiss } from '../../play/kinds/puzzle/start.ts'
import { showStoredGame } from '../../play/show-game.ts'
import { Owner } from '../../players/face.tsx'
import { bridge } from '../../state/bridge.ts'
import { describeGoal, describeMiss } from '../../text/describe-puzzle.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { useLoad } from '../../ui/use-load.ts'

/** Of everyone who plays here, as the high scores are. */
export function RushTable(): JSX.Element | null {
  const { puzzles, menu, format } = t()
  const { rush } = puzzles
  const rows = useLoad(() => bridge.call('rushTable'))
  if (!rows?.length) return null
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
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name, owner, solved, at }, index) => (
            <tr key={id}>
              <td>{index + 1}</td>
              <td class="who">
                <Owner of={{ name, owner }} />
              </td>
              <td class="count">{format.number(solved)}</td>
              <td class="aside">{format.date(at)}</td>
            </tr>
          ))}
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
  const { seeGame } = t().puzzles.misses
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

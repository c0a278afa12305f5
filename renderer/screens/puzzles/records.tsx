import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import {
  type MissState,
  type PuzzleRecord,
  missStates,
  rushTable,
} from 'gemfall-core/internal/progress'
import { PuzzlePicture } from '../../board/puzzle-picture.tsx'
import { playMiss } from '../../play/puzzles.ts'
import { showOwnGame } from '../../play/show-game.ts'
import { bridge } from '../../state/bridge.ts'
import { describeGoal, describeMiss } from '../../text/describe-puzzle.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { PlayerName } from '../../ui/player-name.tsx'
import { useLoad } from '../../ui/use-load.ts'

/** The rest come up as these are solved. */
const LISTED_MISSES = 8

/** Of everyone who plays here, as the high scores are. */
export function RushTable(): JSX.Element | null {
  const { puzzles, menu, format } = t()
  const { rush } = puzzles
  const rows = useLoad(async () => rushTable(await bridge.call('rushes')))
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
          {rows.map(({ id, name, solved, at }, index) => (
            <tr key={id}>
              <td>{index + 1}</td>
              <td class="who">
                <PlayerName name={name} />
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

function MissRow({ miss }: { miss: MissState }): JSX.Element {
  const { seeGame } = t().puzzles.misses
  const { puzzle, state, game, move } = miss
  return (
    <li>
      <button class="miss" onClick={() => void playMiss(miss)}>
        <span class="preview">
          <PuzzlePicture puzzle={puzzle} />
        </span>
        <span>
          <b class={state}>{describeGoal(puzzle)}</b>
          <span class="aside">{describeMiss(miss)}</span>
        </span>
      </button>
      <IconButton
        icon="play"
        label={seeGame}
        onClick={() => void showOwnGame(game, 'viewer', move)}
      />
    </li>
  )
}

export function MissList({ record }: { record: PuzzleRecord }): JSX.Element | null {
  const misses = useMemo(() => missStates(record, new Date().toISOString()), [record])
  if (misses.length === 0) return null
  return (
    <div class="card misses">
      <h2>{t().puzzles.misses.title}</h2>
      <ul>
        {misses.slice(0, LISTED_MISSES).map((miss) => (
          <MissRow key={miss.puzzle.id} miss={miss} />
        ))}
      </ul>
    </div>
  )
}

import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { type Achievement, type Summary, achievementsOf } from 'gemfall-core/internal/progress'
import { PICTURES } from '../../board/achievement-pictures.ts'
import { MiniBoard } from '../../board/mini-board.tsx'
import { showOwnGame } from '../../play/show-game.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import './achievements.css'

function Badge({ id, game }: Achievement): JSX.Element {
  const { achievements, statistics, format, scores } = t()
  const face = (
    <>
      <span class="badge-picture">
        <MiniBoard board={PICTURES[id]} />
      </span>
      <b>{achievements[id].title}</b>
      <span class="badge-how">{achievements[id].how}</span>
      <span class="badge-state">
        {game && <Icon name="play" />}{' '}
        {game ? statistics.earnedOn(format.date(game.playedAt)) : statistics.locked}
      </span>
    </>
  )
  return game ? (
    <button
      class="card badge earned"
      title={scores.watchGame(game.score)}
      onClick={() => showOwnGame(game.id)}
    >
      {face}
    </button>
  ) : (
    <div class="card badge">{face}</div>
  )
}

export function Achievements({ games }: { games: readonly Summary[] }): JSX.Element {
  const { statistics } = t()
  const all = useMemo(() => achievementsOf(games), [games])
  const earned = all.filter(({ game }) => game).length
  return (
    <div class="achievements">
      <div class="achievements-head">
        <h2>{statistics.achievements}</h2>
        <b>{statistics.earnedCount(earned, all.length)}</b>
        <span class="achievements-bar" style={{ '--filled': `${(100 * earned) / all.length}%` }} />
        <p>{statistics.achievementsHelp}</p>
      </div>
      <ul>
        {all.map((achievement) => (
          <li key={achievement.id}>
            <Badge {...achievement} />
          </li>
        ))}
      </ul>
    </div>
  )
}

import type { JSX } from 'preact'
import { sideOf, wasPlayed } from 'gemfall-core/internal/game'
import {
  type Achievement,
  achievementsOf,
  achievementsOfPlayer,
  dailyPuzzleDays,
  noPuzzles,
} from 'gemfall-core/internal/progress'
import { PICTURES } from '../../board/achievement-pictures.ts'
import { MiniBoard } from '../../board/mini-board.tsx'
import { describeDuel } from '../../duel/describe.ts'
import { showStoredGame } from '../../play/show-game.ts'
import { bridge } from '../../state/bridge.ts'
import { playerId, players } from '../../state/players.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { PlayerFilter } from './filters.tsx'
import { useView } from './view.ts'
import './achievements.css'

function Badge({ id, game, earnedAt }: Achievement): JSX.Element {
  const { achievements, statistics, format, scores, duelRecords } = t()
  const face = (
    <>
      <span class="badge-picture">
        <MiniBoard board={PICTURES[id]} />
      </span>
      <b>{achievements[id].title}</b>
      <span class="badge-how">{achievements[id].how}</span>
      <span class="badge-state">
        {game && <Icon name="play" />}{' '}
        {earnedAt ? statistics.earnedOn(format.date(earnedAt)) : statistics.locked}
      </span>
    </>
  )
  return game ? (
    <button
      class="card badge earned"
      title={
        game.scores
          ? duelRecords.watch(describeDuel(game, sideOf(game, playerId.value)))
          : scores.watchGame(game.score)
      }
      onClick={() => showStoredGame(game.id)}
    >
      {face}
    </button>
  ) : (
    <div class={earnedAt ? 'card badge earned' : 'card badge'}>{face}</div>
  )
}

/** `null` stands for everyone. */
async function loadAchievements(player: string | null): Promise<readonly Achievement[]> {
  const ids = player === null ? players.peek().map(({ id }) => id) : [player]
  const games = (await bridge.call('history')).toReversed()
  const unfinished = (await bridge.call('savedGames')).map(({ game }) => game)
  const puzzles = await Promise.all(ids.map((id) => bridge.call('puzzleRecord', id)))
  if (player !== null)
    return achievementsOfPlayer(player, games, unfinished, puzzles[0] ?? noPuzzles())
  const days = puzzles.flatMap(dailyPuzzleDays)
  return achievementsOf(games, [...games, ...unfinished.filter(wasPlayed), ...days], puzzles)
}

export function Achievements(): JSX.Element {
  const { statistics } = t()
  const [{ player }] = useView()
  const all = useLoad(() => loadAchievements(player), [player])
  const earned = all?.filter(({ earnedAt }) => earnedAt).length ?? 0
  return (
    <>
      <div class="filters">
        {all && (
          <p class="achievements-count" style={{ '--filled': `${(100 * earned) / all.length}%` }}>
            {statistics.earnedCount(earned, all.length)}
          </p>
        )}
        <PlayerFilter />
      </div>
      <ul>
        {all?.map((achievement) => (
          <li key={achievement.id}>
            <Badge {...achievement} />
          </li>
        ))}
      </ul>
      {all && <p class="card achievements-help">{statistics.achievementsHelp}</p>}
    </>
  )
}

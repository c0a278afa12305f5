import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { type Game, sideOf, wasPlayed } from 'gemfall-core/internal/game'
import {
  type Achievement,
  type PuzzleRecord,
  type Summary,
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

/** What earns achievements besides finished games. `null` stands for everyone. */
async function loadOthers(
  player: string | null,
): Promise<{ unfinished: Game[]; puzzles: PuzzleRecord[] }> {
  const ids = player === null ? players.peek().map(({ id }) => id) : [player]
  return {
    unfinished: (await bridge.call('savedGames')).map(({ game }) => game),
    puzzles: await Promise.all(ids.map((id) => bridge.call('puzzleRecord', id))),
  }
}

interface Props {
  /** Everyone's. */
  readonly games: readonly Summary[]
  readonly player: string | null
}

export function Achievements({ games, player }: Props): JSX.Element | null {
  const { statistics } = t()
  const loaded = useLoad(async () => ({ player, ...(await loadOthers(player)) }), [player])
  const all = useMemo(() => {
    if (loaded?.player !== player) return null
    const { unfinished, puzzles } = loaded
    if (player !== null)
      return achievementsOfPlayer(player, games, unfinished, puzzles[0] ?? noPuzzles())
    const days = puzzles.flatMap(dailyPuzzleDays)
    return achievementsOf(games, [...games, ...unfinished.filter(wasPlayed), ...days], puzzles)
  }, [games, player, loaded])
  if (!all) return null
  const earned = all.filter(({ earnedAt }) => earnedAt).length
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

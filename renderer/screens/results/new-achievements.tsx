import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { ownersOf } from 'gemfall-core/internal/game'
import type { AchievementId, Summary } from 'gemfall-core/internal/progress'
import { PICTURES } from '../../board/achievement-pictures.ts'
import { MiniBoard } from '../../board/mini-board.tsx'
import { medalsKept } from '../../state/stored.ts'
import { players } from '../../state/players.ts'
import { type Earned, takeEarnedBy } from '../../play/achievements.ts'
import { analysesKept } from '../../play/reviews.ts'
import { t } from '../../text/text.ts'
import { isolated } from '../../ui/player-name.tsx'
import { visitState } from '../../ui/visit-state.ts'
import './new-achievements.css'

const useShown = visitState<{ earned: readonly Earned[] }>(() => ({ earned: [] }))

const isAmong = (all: readonly Earned[], one: Earned): boolean =>
  all.some(({ player, id }) => player === one.player && id === one.id)

/** What a finished game was the first to earn for its players, in one wrapping line. */
export function NewAchievements({ summary }: { summary: Summary }): JSX.Element | null {
  const { achievements, statistics, format } = t()
  const [{ earned }, change] = useShown()
  // Some are known only once the game has its medal, and others once it has been reviewed.
  useEffect(() => {
    const leaving = new AbortController()
    void takeEarnedBy(summary, leaving.signal).then((found) => {
      const news = found.filter((each) => !isAmong(earned, each))
      if (news.length > 0) change({ earned: [...earned, ...news] })
    })
    return () => leaving.abort()
  }, [medalsKept.value, analysesKept.value])
  if (earned.length === 0) return null
  const ids = [...new Set(earned.map(({ id }) => id))]
  const earnersOf = (id: AchievementId): string[] =>
    players.value
      .filter((player) => isAmong(earned, { player: player.id, id }))
      .map(({ name }) => isolated(name))
  return (
    <p class="new-achievements" role="status">
      <span class="label">{statistics.newAchievements(ids.length)}</span>
      {ids.map((id) => (
        <b key={id} title={achievements[id].how}>
          <span class="gem">
            <MiniBoard board={PICTURES[id]} />
          </span>
          {achievements[id].title}
          {ownersOf(summary).length > 1 && <small>{format.list(earnersOf(id))}</small>}
        </b>
      ))}
    </p>
  )
}

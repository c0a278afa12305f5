import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { AchievementId, Summary } from 'gemfall-core/internal/progress'
import { PICTURES } from '../../board/achievement-pictures.ts'
import { MiniBoard } from '../../board/mini-board.tsx'
import { medalsKept } from '../../state/stored.ts'
import { takeEarnedBy } from '../../play/achievements.ts'
import { analysesKept } from '../../play/reviews.ts'
import { t } from '../../text/text.ts'
import { visitState } from '../../ui/visit-state.ts'
import './new-achievements.css'

const useShown = visitState<{ earned: readonly AchievementId[] }>(() => ({ earned: [] }))

/** What a finished game was the first to earn for its player, in one wrapping line. */
export function NewAchievements({ summary }: { summary: Summary }): JSX.Element | null {
  const { achievements, statistics } = t()
  const [{ earned }, change] = useShown()
  // Some are known only once the game has its medal, and others once it has been reviewed.
  useEffect(() => {
    const leaving = new AbortController()
    void takeEarnedBy(summary, leaving.signal).then((news) => {
      if (news.length > 0) change({ earned: [...earned, ...news] })
    })
    return () => leaving.abort()
  }, [medalsKept.value, analysesKept.value])
  if (earned.length === 0) return null
  return (
    <p class="new-achievements" role="status">
      <span class="label">{statistics.newAchievements(earned.length)}</span>
      {earned.map((id) => (
        <b key={id} title={achievements[id].how}>
          <span class="gem">
            <MiniBoard board={PICTURES[id]} />
          </span>
          {achievements[id].title}
        </b>
      ))}
    </p>
  )
}

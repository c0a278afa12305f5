import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { botOf } from 'gemfall-core/internal/engine'
import { Race, type SharedGame } from 'gemfall-core/internal/game'
import { type Summary, keyLesson } from 'gemfall-core/internal/progress'
import { MODES } from 'gemfall-core/internal/rules'
import { BotFace } from '../../medals/bot-face.tsx'
import { isOwnTry, moodOf, nameOfRival } from '../../medals/rival-name.tsx'
import { mayOffer, noteOffered, startLesson } from '../../play/kinds/lesson/progress.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { visitState } from '../../ui/visit-state.ts'

export function RaceResult({ game, rival }: { game: SharedGame; rival: SharedGame }): JSX.Element {
  const { results, players, game: words } = t()
  const { side, by, points, theirs } = useMemo(
    () => new Race(rival.replay).verdict(game.replay),
    [game, rival],
  )
  const [bot, own] = [botOf(rival), isOwnTry(rival, game)]
  const name = own ? players.lastTry.name : nameOfRival(rival)
  const end = side === 'ahead' ? 'won' : 'lost'
  const [verdict, scored] = own
    ? [players.lastTry[end], players.lastTry.scored(theirs)]
    : [results[end](name), results.rival(name, theirs)]
  return (
    <p class={side === 'ahead' ? 'race-result won' : 'race-result'}>
      {bot && <BotFace bot={bot} mood={moodOf(theirs, theirs + points, true)} />}
      <strong>{side === 'level' ? results.drawn : verdict}</strong>{' '}
      <span>{by === 'goals' ? `${words.goalsOf(name, side === 'behind')}.` : scored}</span>
    </p>
  )
}

const useOffered = visitState(() => ({ offered: false }))

/** The lesson that would have helped most, once ever for each mode. */
export function LessonOffer({
  summary,
  disabled,
}: {
  summary: Summary
  disabled: boolean
}): JSX.Element | null {
  const { lessons } = t()
  const [{ offered }, change] = useOffered()
  const key = keyLesson(summary.mode)
  // With a move limit that its mode lacks, no chain can be carried.
  const id =
    key &&
    summary.options.moves === MODES[summary.mode].defaults.moves &&
    (offered || mayOffer(key))
      ? key
      : null
  useEffect(() => {
    if (!id) return
    change({ offered: true })
    noteOffered(id)
  }, [])
  if (!id) return null
  const take = (): void => {
    change({ offered: false })
    startLesson(id)
  }
  return (
    <p class="lesson-offer">
      {lessons.offerAfterGame}
      <button class="button" disabled={disabled} onClick={take}>
        <Icon name="cap" /> {lessons.each[id].title}
      </button>
    </p>
  )
}

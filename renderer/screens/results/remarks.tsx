import type { JSX } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { botOf } from 'gemfall-core/internal/engine'
import { type SharedGame, checkReplay } from 'gemfall-core/internal/game'
import { type Summary, keyLesson } from 'gemfall-core/internal/progress'
import { BotFace } from '../../medals/bot-face.tsx'
import { isOwnTry, moodOf, nameOfRival } from '../../medals/rival-name.tsx'
import { mayOffer, noteOffered, startLesson } from '../../play/kinds/lesson/progress.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'

export function RaceResult({
  game,
  rival,
  score,
  won = false,
}: {
  game: SharedGame
  rival: SharedGame
  score: number
  /** Meeting the goals beats any score that does not. */
  won?: boolean
}): JSX.Element | null {
  const { results, players } = t()
  const checked = useMemo(() => checkReplay(rival.replay), [rival])
  if (!checked.ok) return null
  const theirs = checked.value.score
  const lead = Number(won) - Number(checked.value.won ?? false) || score - theirs
  const [bot, name] = [botOf(rival), nameOfRival(rival)]
  const end = lead > 0 ? 'won' : 'lost'
  const [verdict, scored] = isOwnTry(rival, game)
    ? [players.lastTry[end], players.lastTry.scored(theirs)]
    : [results[end](name), results.rival(name, theirs)]
  return (
    <p class={lead > 0 ? 'race-result won' : 'race-result'}>
      {bot && <BotFace bot={bot} mood={moodOf(theirs, score, true)} />}
      <strong>{lead === 0 ? results.drawn : verdict}</strong> <span>{scored}</span>
    </p>
  )
}

/** The lesson that would have helped most, once ever for each mode. */
export function LessonOffer({
  summary,
  disabled,
}: {
  summary: Summary
  disabled: boolean
}): JSX.Element | null {
  const { lessons } = t()
  const [id] = useState(() => {
    const key = keyLesson(summary.mode)
    // With a move limit no chain can be carried.
    return key && summary.options.moves === undefined && mayOffer(key) ? key : undefined
  })
  useEffect(() => id && noteOffered(id), [])
  if (!id) return null
  return (
    <p class="lesson-offer">
      {lessons.offerAfterGame}
      <button class="button" disabled={disabled} onClick={() => startLesson(id)}>
        <Icon name="cap" /> {lessons.each[id].title}
      </button>
    </p>
  )
}

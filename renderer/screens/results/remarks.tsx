import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { botOf } from 'gemfall-core/internal/engine'
import { Race, type SharedGame } from 'gemfall-core/internal/game'
import { BotFace } from '../../medals/bot-face.tsx'
import { PartingLine } from '../../medals/parting-line.tsx'
import { isOwnTry, moodOf, nameOfRival } from '../../medals/rival-name.tsx'
import { useReview } from '../../play/use-review.ts'
import { useAdvice } from '../../replay/advice.ts'
import { playerName } from '../../state/players.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { isolated } from '../../ui/player-name.tsx'

export function RaceResult({ game, rival }: { game: SharedGame; rival: SharedGame }): JSX.Element {
  const { results, players, game: words } = t()
  const lead = useMemo(() => new Race(rival.replay).verdict(game.replay), [game, rival])
  const { side, by, points, theirs } = lead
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
      {bot && <PartingLine bot={bot} verdict={lead} />}
    </p>
  )
}

/** What to do better next time. Its room is kept while the review runs. */
export function Advice({ game }: { game: SharedGame }): JSX.Element {
  const { results, review } = t()
  const shown = { game, own: true }
  const advice = useAdvice(shown)
  const waiting = typeof useReview(shown) === 'number'
  const ofTwo = game.versus && !('bot' in game.versus.against)
  return (
    <div class="results-advice" aria-live="polite" aria-busy={waiting}>
      <Icon name="hint" />
      <p>
        <span class={ofTwo ? 'label' : 'label plain'}>
          {ofTwo ? results.tipFor(isolated(playerName.value)) : review.habit}
        </span>{' '}
        {advice ?? <i>{waiting ? results.thinking : results.noAdvice}</i>}
      </p>
    </div>
  )
}

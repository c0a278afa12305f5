import type { JSX } from 'preact'
import type { Summary } from 'gemfall-core/internal/progress'
import { raceStoredGame } from '../../play/show-game.ts'
import { Owner } from '../../players/face.tsx'
import { playerId } from '../../state/players.ts'
import { describeAssisted } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { isolated } from '../../ui/player-name.tsx'
import { Stars } from '../../ui/stars.tsx'

/** Each player's result, once someone else has one. */
export function Household({ results }: { results: readonly Summary[] }): JSX.Element | null {
  const { players, format } = t()
  if (results.every(({ owner }) => owner === playerId.value)) return null
  return (
    <ol class="deal-household" aria-label={players.household}>
      {results.map((game) => (
        <li key={game.id}>
          <span>
            <Owner of={game} />{' '}
            {game.assists.length > 0 && <span class="tag">{describeAssisted(game)}</span>}
          </span>
          <b>
            {game.level && <Stars count={game.stars ?? 0} />}
            {format.number(game.score)}
          </b>
          <IconButton
            icon="flag"
            label={players.raceGame(isolated(game.name), game.score)}
            onClick={() => void raceStoredGame(game.id)}
          />
        </li>
      ))}
    </ol>
  )
}

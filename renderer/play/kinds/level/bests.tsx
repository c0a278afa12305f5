import type { JSX } from 'preact'
import { type Summary, bestStars } from 'gemfall-core/internal/progress'
import type { Level } from 'gemfall-core/internal/rules'
import { Owner } from '../../../players/face.tsx'
import { describeAssisted } from '../../../text/describe.ts'
import { t } from '../../../text/text.ts'
import { IconButton } from '../../../ui/buttons.tsx'
import { isolated } from '../../../ui/player-name.tsx'
import { Stars } from '../../../ui/stars.tsx'
import type { StoredGames } from '../kind.ts'

interface Props extends StoredGames {
  readonly bests: readonly Summary[]
  readonly stars: Level['stars'] | undefined
}

/** Each player's best win at one level. */
export function Bests({ bests, stars, watch, race }: Props): JSX.Element {
  const { players, scores, format } = t()
  return (
    <ol class="level-bests" aria-label={players.household}>
      {bests.map((game) => (
        <li key={game.id}>
          <span>
            <Owner of={game} />{' '}
            {game.assists.length > 0 && <span class="tag">{describeAssisted(game)}</span>}
          </span>
          <Stars count={bestStars([game], game.owner, stars)} />
          <b>{format.number(game.score)}</b>
          <IconButton
            icon="play"
            label={scores.watchGame(game.score)}
            onClick={() => watch(game.id)}
          />
          <IconButton
            icon="flag"
            label={players.raceGame(isolated(game.name), game.score)}
            onClick={() => race(game.id)}
          />
        </li>
      ))}
    </ol>
  )
}

import type { JSX } from 'preact'
import { kindRules } from 'gemfall-core/internal/game'
import type { Summary } from 'gemfall-core/internal/progress'
import { kindOf } from '../../play/kinds/kinds.ts'
import { askToDelete } from '../../share/deleting.tsx'
import { isGentle } from '../../state/players.ts'
import { describeAssisted, describeDaily } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { PlayerName } from '../../ui/player-name.tsx'

interface Props {
  readonly game: Summary
  /** Whose side of a duel to show, if they played in it. */
  readonly player: string
  /** The time of day at which it ended. */
  readonly time: string
  readonly onOpen: (screen: 'viewer' | 'review') => void
}

export function Row({ game, player, time, onOpen }: Props): JSX.Element {
  const { history, scores, format, duelRecords } = t()
  const kind = kindOf(game)
  const { emblem, about, award, sides } = kind.row(game, player)
  return (
    <li data-game={game.id}>
      <button
        class="entry"
        title={sides ? duelRecords.watch(sides.name) : scores.watchGame(game.score)}
        onClick={() => onOpen('viewer')}
      >
        {emblem}
        <span class="entry-title">
          <b>{sides?.title ?? kind.title(game)}</b>{' '}
          {game.daily && <span class="tag gold">{describeDaily(game.daily)}</span>}{' '}
          {game.assists.length > 0 && <span class="tag">{describeAssisted(game)}</span>}
        </span>
        <span class="entry-about">
          {!sides && (
            <>
              <PlayerName name={game.name} /> ·{' '}
            </>
          )}
          {time} · {about}
        </span>
        <span class="entry-score">
          {award} {sides?.scores ?? format.number(game.score)}
        </span>
        {game.accuracy !== undefined && !isGentle.value && (
          <span class="entry-accuracy">{history.accuracy(game.accuracy)}</span>
        )}
        <span class="button round">
          <Icon name="play" />
        </span>
      </button>
      {kindRules(game).review && (
        <IconButton
          icon="search"
          label={sides ? duelRecords.review(sides.name) : history.reviewGame(game.score)}
          onClick={() => onOpen('review')}
        />
      )}
      <IconButton
        icon="trash"
        label={sides ? duelRecords.delete(sides.name) : history.deleteGame(game.score)}
        onClick={() => askToDelete(game)}
      />
    </li>
  )
}

import type { JSX } from 'preact'
import type { Summary } from 'gemfall-core/internal/progress'
import { ModeGem } from '../../board/mode-pictures.tsx'
import { GameMedal } from '../../medals/game-medal.tsx'
import { askToDelete } from '../../share/deleting.tsx'
import { isGentle } from '../../state/players.ts'
import {
  describeAssisted,
  describeDaily,
  describeOptions,
  describeTitle,
} from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { PlayerName } from '../../ui/player-name.tsx'
import { Star, Stars } from '../../ui/stars.tsx'

interface Props {
  readonly game: Summary
  /** The time of day at which it ended. */
  readonly time: string
  readonly onOpen: (screen: 'viewer' | 'review') => void
}

export function Row({ game, time, onOpen }: Props): JSX.Element {
  const { history, scores, format } = t()
  return (
    <li data-game={game.id}>
      <button class="entry" title={scores.watchGame(game.score)} onClick={() => onOpen('viewer')}>
        {game.level ? (
          <span class="gem">
            <Star lit />
          </span>
        ) : (
          <ModeGem mode={game.mode} />
        )}
        <span class="entry-title">
          <b>{describeTitle(game)}</b>{' '}
          {game.daily && <span class="tag gold">{describeDaily(game.daily)}</span>}{' '}
          {game.assists.length > 0 && <span class="tag">{describeAssisted(game)}</span>}
        </span>
        <span class="entry-about">
          <PlayerName name={game.name} /> · {time} ·{' '}
          {game.table === null && !game.level ? history.boardFile : describeOptions(game)}
        </span>
        <span class="entry-score">
          {game.level ? <Stars count={game.stars ?? 0} /> : <GameMedal game={game} />}{' '}
          {format.number(game.score)}
        </span>
        {game.accuracy !== undefined && !isGentle.value && (
          <span class="entry-accuracy">{history.accuracy(game.accuracy)}</span>
        )}
        <span class="button round">
          <Icon name="play" />
        </span>
      </button>
      <IconButton
        icon="search"
        label={history.reviewGame(game.score)}
        onClick={() => onOpen('review')}
      />
      <IconButton
        icon="trash"
        label={history.deleteGame(game.score)}
        onClick={() => askToDelete(game)}
      />
    </li>
  )
}

import type { ComponentChildren, JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { SharedGame } from 'gemfall-core/internal/game'
import { localDate } from 'gemfall-core/internal/progress'
import { aspectOf } from '../board/sight.ts'
import { back } from '../state/routes.ts'
import { describeAssisted, describeDaily } from '../text/describe.ts'
import { kindOf } from '../play/kinds/kinds.ts'
import { describeOptions, describeTitle } from '../play/kinds/light.ts'
import { t } from '../text/text.ts'
import { IconButton } from '../ui/buttons.tsx'
import { PlayerName } from '../ui/player-name.tsx'
import './layout.css'

interface Props {
  readonly class: string
  readonly title: string
  readonly game: SharedGame
  readonly board?: ComponentChildren
  readonly onBack?: (() => void) | undefined
  readonly children?: ComponentChildren
}

/** The way back, the title and the game. Its children stand at its end. */
export function ReplayHeader({
  title,
  game,
  onBack = back,
  children,
}: Omit<Props, 'class' | 'board'>): JSX.Element {
  const { common, format } = t()
  const { deal } = game.replay
  const { Ending } = kindOf(deal)
  const told = useMemo(() => kindOf(deal).tellResult?.(game, '')[0], [game, t()])
  const playedOn = game.playedAt && localDate(new Date(game.playedAt))
  const facts = [
    describeTitle(deal),
    game.daily && describeDaily(game.daily),
    !told && describeOptions(deal),
    game.playedAt &&
      playedOn !== game.daily &&
      format.date(game.playedAt).replaceAll(' ', '\u00a0'),
  ]
  return (
    <header class="replay-header">
      <IconButton icon="back" label={common.back} onClick={onBack} />
      <div>
        <h1>{title}</h1>
        {Ending && <Ending replay={game.replay} />}
        {game.assists.length > 0 && <span class="tag">{describeAssisted(game)}</span>}
        <p>
          {told ? <bdi>{told}</bdi> : <PlayerName name={game.name} />} ·{' '}
          {facts.filter(Boolean).join(' · ')}
        </p>
      </div>
      {children}
    </header>
  )
}

/** The frame of the viewer and the review: a board, and a desk beside or below it. */
export function ReplayLayout({ class: name, board, children, ...header }: Props): JSX.Element {
  return (
    <main class={`theatre ${name}`} style={{ '--aspect': aspectOf(header.game.replay.deal) }}>
      <ReplayHeader {...header} />
      <div class="desk scrolls">{children}</div>
      <div class="theatre-board">{board}</div>
    </main>
  )
}

/** `done` is from 0 to 1. */
export function Working({ label, done }: { label: string; done: number }): JSX.Element {
  return (
    <label class="card working">
      <span>{label}</span>
      <progress value={done} />
    </label>
  )
}

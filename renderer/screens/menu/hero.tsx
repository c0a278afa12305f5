import type { JSX } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { seatName } from 'gemfall-core/internal/game'
import { dailyDeal } from 'gemfall-core/internal/progress'
import { GemPicture } from '../../board/mini-board.tsx'
import { ModeGem } from '../../board/mode-pictures.tsx'
import { describeWaiting } from '../../duel/describe.ts'
import { whileBusy } from '../../input/busy.ts'
import { noteOffered, startLesson, startTaste } from '../../play/kinds/lesson/progress.ts'
import { describeName } from '../../play/kinds/light.ts'
import { continueGame, startGame } from '../../play/start-game.ts'
import { playerId } from '../../state/players.ts'
import { describeDaily } from '../../text/describe.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { Star } from '../../ui/stars.tsx'
import { SeatPicture } from './seat-picture.tsx'
import { rivalIn } from './waiting.ts'
import type { Next } from './what-next.ts'
import './hero.css'

interface Invitation {
  readonly picture: JSX.Element
  readonly title: string
  readonly line: string
}

function invitationTo(next: Next): Invitation {
  const { menu, daily, journey, lessons, modes } = t()
  const words = menu.next
  switch (next.kind) {
    case 'taste':
      return { picture: <GemPicture colour={1} special={null} />, ...words.taste }
    case 'continue': {
      const { saved } = next
      const { deal } = saved.game.replay
      const day = saved.game.daily && describeDaily(saved.game.daily)
      const gem = deal.level ? <Star lit /> : <ModeGem mode={deal.mode} />
      const standing = saved.score > 0 && !deal.level ? words.waitsAt(saved.score) : words.waits
      return {
        picture: saved.scores ? <SeatPicture seat={rivalIn(saved)} /> : gem,
        title: [describeName(deal), day].filter(Boolean).join(' · '),
        line: saved.scores ? describeWaiting(saved, playerId.value) : standing,
      }
    }
    case 'daily':
      return {
        picture: <Icon name="flame" />,
        title: words.daily(modes[next.mode].title),
        line: menu.keepStreak(daily.days(next.days)),
      }
    case 'lesson':
      return {
        picture: <Icon name="cap" />,
        title: lessons.each[next.id].title,
        line: words.lesson,
      }
    case 'duel':
      return {
        picture: <SeatPicture seat={{ bot: next.bot }} />,
        title: words.duel(seatName({ bot: next.bot })),
        line: words.duelHelp,
      }
    case 'level':
      return {
        picture: <Star lit />,
        title: journey.level(next.number),
        line: next.number === 1 ? words.firstLevel : words.level,
      }
  }
}

async function begin(next: Next): Promise<void> {
  switch (next.kind) {
    case 'taste':
      return startTaste()
    case 'continue':
      return continueGame(next.saved.game)
    case 'daily':
      return startGame({ deal: dailyDeal(next.mode, next.date) })
    case 'lesson':
      noteOffered(next.id)
      return startLesson(next.id)
    case 'duel':
      return (await import('../../play/start-duel.ts')).startDuel({ against: { bot: next.bot } })
    case 'level': {
      const deal = await (await import('../../play/kinds/level/deals.ts')).mapDeal(next.number)
      if (deal) await (await import('../../play/show-game.ts')).offerGame(deal)
    }
  }
}

/** A press may come before the suggestion has. */
export function playNext(next: () => Next | Promise<Next>): Promise<void> {
  return whileBusy(async () => begin(await next()))
}

/** What to do next. It has its size and the focus from the first frame, and is filled in once. */
export function Hero({ next, play }: { next: Next | undefined; play: () => void }): JSX.Element {
  const { menu, journey } = t()
  const id = useId()
  const button = useRef<HTMLButtonElement>(null)
  useLayoutEffect(() => button.current?.focus(), [])
  const invitation = next && invitationTo(next)
  const goesOn = next?.kind === 'continue'
  return (
    <button
      ref={button}
      class="hero on-dark"
      aria-labelledby={goesOn ? `${id}-verb` : `${id}-verb ${id}-title`}
      aria-describedby={goesOn ? `${id}-title ${id}-line` : `${id}-line`}
      onClick={play}
    >
      <span class="hero-picture">{invitation?.picture}</span>
      <strong id={`${id}-title`}>
        {invitation?.title ?? <span class="unseen">{menu.whatNext}</span>}
      </strong>
      <span id={`${id}-line`} class="hero-line">
        {invitation?.line}
      </span>
      <span id={`${id}-verb`} class="hero-verb">
        <Icon name="play" />
        {next ? goesOn ? menu.continue : journey.play : <span class="unseen">{journey.play}</span>}
      </span>
    </button>
  )
}

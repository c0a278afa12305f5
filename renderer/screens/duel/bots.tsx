import type { JSX } from 'preact'
import { RUNG_RATINGS } from 'gemfall-core/internal/engine'
import { DUEL_BOT_NAMES, RUNGS, type Rung, rungOf } from 'gemfall-core/internal/game'
import { botStyle } from '../../duel/lines.ts'
import { startDuel } from '../../play/start-duel.ts'
import { isGentle } from '../../state/players.ts'
import { t } from '../../text/text.ts'
import { type Choosing, Opponent, describeTally } from './opponent.tsx'

function Bot({ bot, standing, deal }: Choosing & { bot: Rung }): JSX.Element {
  const { ladder: words, puzzles } = t()
  const { duels, ladder } = standing
  const against = { bot }
  const waiting = standing.waiting.find(({ game }) => rungOf(game) === bot)
  const below = RUNGS.findLast((each) => each < bot) ?? bot
  // A reset closes the ladder again, but a duel that waits can still be finished.
  const isLocked = bot > ladder.open && !waiting
  const unbeaten = isLocked ? 'locked' : bot === ladder.open ? 'next' : undefined
  const state = ladder.beaten.includes(bot) ? 'beaten' : unbeaten
  const [latest] = deal ? [] : standing.waiting
  return (
    <Opponent
      seat={against}
      state={state}
      waiting={waiting}
      first={latest ? latest === waiting : bot === ladder.open}
      line={isLocked ? words.locked(DUEL_BOT_NAMES[below]) : describeTally(duels, against)}
      onClick={() => startDuel({ against, deal })}
    >
      {!isGentle.value && (
        <span class="bot-rating">
          <span class="unseen">{puzzles.ratingOf('')}</span>
          {RUNG_RATINGS[bot]}
        </span>
      )}{' '}
      <span class="style">{botStyle(bot)}</span>
    </Opponent>
  )
}

export function Bots(choosing: Choosing): JSX.Element {
  return (
    <ol class="rungs" aria-label={t().ladder.title}>
      {RUNGS.map((bot) => (
        <Bot key={bot} bot={bot} {...choosing} />
      ))}
    </ol>
  )
}

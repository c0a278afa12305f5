import type { JSX } from 'preact'
import { botOf } from 'gemfall-core/internal/engine'
import type { SharedGame } from 'gemfall-core/internal/game'
import { MiniBoard } from '../../board/mini-board.tsx'
import { BotFace } from '../../medals/bot-face.tsx'
import { RivalName, moodOf } from '../../medals/rival-name.tsx'
import type { Ghost } from '../../play/ghost.ts'
import { kindOf } from '../../play/kinds/kinds.ts'
import type { Round } from '../../play/round.ts'
import { t } from '../../text/text.ts'
import { Digits } from '../../ui/figure.tsx'

interface RivalProps {
  readonly rival: SharedGame
  readonly ghost: Ghost
  readonly round: Round
}

export function Rival({ rival, ghost, round }: RivalProps): JSX.Element {
  const { board, score } = ghost.state.value
  const { theirs } = ghost.lead.value
  const own = round.state.value
  const { deal } = round.session
  const { RivalStanding } = kindOf(deal)
  const bot = botOf(rival)
  return (
    <div class="card rival">
      <p>
        {bot && <BotFace bot={bot} mood={moodOf(theirs, own.score, own.over)} silent />}
        <span class="label">
          <RivalName rival={rival} />
        </span>
        <strong>
          <Digits text={t().format.number(score)} />
          {theirs !== score && <small> / {t().format.number(theirs)}</small>}
        </strong>
        {RivalStanding && <RivalStanding deal={deal} state={ghost.state.value} />}
      </p>
      <div>
        <MiniBoard board={board} />
      </div>
    </div>
  )
}

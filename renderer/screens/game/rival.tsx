import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { botOf } from 'gemfall-core/internal/engine'
import type { SharedGame } from 'gemfall-core/internal/game'
import { MiniBoard } from '../../board/mini-board.tsx'
import { BotFace } from '../../medals/bot-face.tsx'
import { RivalName, moodOf } from '../../medals/rival-name.tsx'
import type { Ghost } from '../../play/ghost.ts'
import { kindOf } from '../../play/kinds/kinds.ts'
import { RaceBanter } from '../../play/race-banter.ts'
import type { Round } from '../../play/round.ts'
import { rulesetOf } from '../../play/rulesets/rulesets.ts'
import { t } from '../../text/text.ts'
import { Digits } from '../../ui/figure.tsx'
import './rival.css'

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
  const banter = useMemo(
    () => bot && new RaceBanter(bot, round, ghost, rulesetOf(deal).greatCombo),
    [ghost],
  )
  const reaction = banter?.shown.value
  const mood = reaction?.mood ?? moodOf(own.over ? theirs : score, own.score, own.over)
  return (
    <div class="card rival">
      <p>
        {bot && <BotFace bot={bot} mood={mood} silent />}
        <span class="label">
          <RivalName rival={rival} />
        </span>
        <strong>
          <Digits text={t().format.number(score)} />
          {theirs !== score && <small> / {t().format.number(theirs)}</small>}
        </strong>
        {RivalStanding && <RivalStanding deal={deal} state={ghost.state.value} />}
      </p>
      <div class="on-tray">
        <MiniBoard board={board} />
      </div>
      {reaction?.line && (
        <q class="bot-line" aria-hidden="true">
          {reaction.line}
        </q>
      )}
    </div>
  )
}

import type { JSX } from 'preact'
import { BOT_NAMES, botOf } from 'gemfall-core/internal/engine'
import type { SharedGame } from 'gemfall-core/internal/game'
import { PlayerName, isolated } from '../ui/player-name.tsx'
import { BotName, type Mood } from './bot-face.tsx'

/** Within this share of the higher score, a race is level. */
const LEVEL = 0.05

export function RivalName({ rival }: { rival: SharedGame }): JSX.Element {
  const bot = botOf(rival)
  return bot ? <BotName bot={bot} /> : <PlayerName name={rival.name} />
}

/** For the middle of a sentence. */
export function nameOfRival(rival: SharedGame): string {
  const bot = botOf(rival)
  return bot ? BOT_NAMES[bot] : isolated(rival.name)
}

export function isOwnTry(rival: SharedGame, { owner }: SharedGame): boolean {
  return owner !== undefined && rival.owner === owner
}

/** How a bot takes the state of a race. */
export function moodOf(own: number, players: number, over: boolean): Mood {
  if (Math.abs(own - players) <= (over ? 0 : LEVEL * Math.max(own, players))) return 'calm'
  if (own > players) return 'pleased'
  return over ? 'beaten' : 'worried'
}

import type { JSX } from 'preact'
import type { Medal } from 'gemfall-core/internal/engine'
import type { Lead } from 'gemfall-core/internal/game'
import { raceLines } from './lines.ts'
import './medals.css'

const MOMENTS = { ahead: 'loss', level: 'draw', behind: 'win' } as const

/** What a bot says when a race is over. The scores choose the line, so a rematch may bring another. */
export function PartingLine({ bot, verdict }: { bot: Medal; verdict: Lead }): JSX.Element {
  const lines = raceLines(bot, MOMENTS[verdict.side])
  // Most scores are round numbers, and their last digits would always choose the same.
  const pick = Math.floor((verdict.theirs + verdict.points) / 70) + verdict.theirs
  return <q class="bot-line">{lines.at(pick % lines.length)}</q>
}

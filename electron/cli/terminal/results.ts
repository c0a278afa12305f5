import type { Assist } from 'gemfall-core/internal/game'
import { MODES } from 'gemfall-core/internal/rules'
import type { Finished } from '../../shared/contract.ts'
import type { Chase, Standing } from './chase.ts'
import { describeStanding } from './medal-texts.ts'
import { rulesetOf } from './rulesets/rulesets.ts'
import { bold } from './style.ts'

const ASSIST_TEXT: Record<Assist, string> = {
  undo: 'undo',
  hint: 'a hint',
  'show-me': 'Show me',
  seen: 'a deal seen before',
  gentle: 'Gentle',
}

function verdict(
  { summary, previousBest, ownBest }: Finished,
  sessionBest: number | null,
): string[] {
  const { score, assists, table } = summary
  if (table === null) return ['A board from a file has no high-score table.']
  if (assists.length > 0) {
    return [
      `Assisted (${assists.map((assist) => ASSIST_TEXT[assist]).join(', ')}), so it sets no record.`,
    ]
  }
  if (score > (previousBest ?? 0)) return [bold('A new all-time high score!')]
  if (ownBest !== null && score > ownBest) return [bold('Your best yet!')]
  return sessionBest !== null && score > sessionBest
    ? [bold('A new high score for this session!')]
    : []
}

function describeMedal(standing: Standing, assisted: boolean): string {
  const words = describeStanding(standing)
  if (!standing.medal) return `none, ${words}`
  return assisted ? `${words} (assisted, so it does not count)` : words
}

/** `sessionBest` is the player's best in the same table since the program started, before this game. */
export function describeResults(
  finished: Finished,
  sessionBest: number | null,
  chase: Chase,
): string[] {
  const { name, score, largest, mode, assists, table, code } = finished.summary
  const standing = chase.standing(score)
  const counted = table !== null && assists.length === 0 ? score : 0
  const figure = (label: string, value: string | number): string => `  ${label.padEnd(21)}${value}`
  const highScore = (label: string, before: number | null, by = ''): string[] => {
    const best = Math.max(before ?? 0, counted)
    return best > 0 ? [figure(label, `${best}${by}`)] : []
  }
  const { previousBest, holder, ownBest } = finished
  const isAnothers = holder !== null && counted <= (previousBest ?? 0)
  return [
    bold(`Game over${name && `, ${name}`}. Your score: ${score}`),
    ...verdict(finished, sessionBest),
    ...(standing ? [figure('Medal', describeMedal(standing, assists.length > 0))] : []),
    ...(chase.par === null ? [] : [figure('Par', chase.par)]),
    ...(largest === 0 ? [] : [figure(...rulesetOf(MODES[mode]).largest(largest))]),
    ...highScore('Session high score', sessionBest),
    ...(isAnothers ? highScore('Your best', ownBest) : []),
    ...highScore('All-time high score', previousBest, isAnothers && holder ? `, by ${holder}` : ''),
    ...(code ? [figure('Game code', code)] : []),
  ]
}

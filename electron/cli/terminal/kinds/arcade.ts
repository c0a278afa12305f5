import { COLOUR_NAMES } from 'gemfall-core/internal/board'
import { goalName } from 'gemfall-core/internal/formats'
import type { Assist, Session } from 'gemfall-core/internal/game'
import {
  type GameEvent,
  type GoalProgress,
  MODES,
  type State,
  isWon,
} from 'gemfall-core/internal/rules'
import { type Standing, describeStanding } from '../medal-targets.ts'
import type { Figure, Results } from '../results.ts'
import { rulesetOf } from '../rulesets/rulesets.ts'
import { bold, gem } from '../style.ts'
import type { Ended, Kind } from './kind.ts'

const ASSIST_TEXT: Record<Assist, string> = {
  undo: 'undo',
  hint: 'a hint',
  'show-me': 'Show me',
  seen: 'a board seen before',
  gentle: 'Gentle',
}

export function describeAssists(assists: readonly Assist[]): string {
  return assists.map((assist) => ASSIST_TEXT[assist]).join(', ')
}

export function describeGoal(goal: GoalProgress): string {
  const number = goal.kind === 'collect' ? ` (${gem(goal.colour, String(goal.colour))})` : ''
  const left = goal.count - goal.done
  return `${goalName(goal)}${number} ${left > 0 ? `${left} to go` : 'done'}`
}

/** A replay file can give any deal goals. */
function describeGoals({ goals }: State): string[] {
  return goals ? [`${bold('Goals:')} ${goals.map(describeGoal).join(', ')}`] : []
}

export function tellEvent(event: GameEvent, { mode, state }: Session): string | [] {
  const ruleset = rulesetOf(mode)
  switch (event.kind) {
    case 'wave':
      return ruleset.describeWave(event)
    case 'bonus':
      return `The board is clear! Bonus: ${bold(`+${event.points}`)}`
    case 'newColour':
      return `A new colour joins: ${gem(event.colour, `${event.colour}`)} (${COLOUR_NAMES[event.colour - 1]}).`
    case 'reshuffle':
      return 'No swap would match, so the board is reshuffled.'
    case 'stuck':
      return bold('No swap is left, and no shuffle gives one.')
    case 'timeUp':
      return bold('Time is up!')
    case 'finale':
      return 'The special gems that are left go off.'
    case 'over':
      if (isWon(state)) return 'Every goal is met!'
      return ruleset.describeEnd(state) ?? (state.movesLeft === 0 ? bold('No moves are left.') : [])
    default:
      return []
  }
}

function verdict({ finished, sessionBest }: Ended): string[] {
  const { summary, previousBest, ownBest } = finished
  const { score, assists, table } = summary
  if (table === null) return ['A board from a file has no high-score table.']
  if (assists.length > 0)
    return [`Assisted (${describeAssists(assists)}): saved, but not as a high score.`]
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

export function scoreResults(ended: Ended): Results {
  const { finished, sessionBest, targets } = ended
  const { summary, previousBest, holder, ownBest } = finished
  const { name, score, largest, mode, assists, table, code } = summary
  const standing = targets.standing(score)
  const counted = table !== null && assists.length === 0 ? score : 0
  const figure = (label: string, value: string | number | null | undefined): Figure[] =>
    value === null || value === undefined ? [] : [[label, value]]
  const highScore = (label: string, before: number | null, by = ''): Figure[] => {
    const best = Math.max(before ?? 0, counted)
    return figure(label, best > 0 ? `${best}${by}` : null)
  }
  const isAnothers = holder !== null && counted <= (previousBest ?? 0)
  return {
    headline: `Game over${name && `, ${name}`}. Your score: ${score}`,
    notes: verdict(ended),
    figures: [
      ...figure('Medal', standing && describeMedal(standing, assists.length > 0)),
      ...figure('Par', targets.par),
      ...(largest === 0 ? [] : [rulesetOf(MODES[mode]).largest(largest)]),
      ...highScore('Session high score', sessionBest),
      ...(isAnothers ? highScore('Your best', ownBest) : []),
      ...highScore(
        'All-time high score',
        previousBest,
        isAnothers && holder ? `, by ${holder}` : '',
      ),
      ...figure('Game code', code),
    ],
  }
}

/** A game for a score. The other kinds say where they differ from it. */
export const arcade: Kind = {
  title: ({ mode }) => MODES[mode].title,
  opening: () => [],
  rules: ({ state }) => describeGoals(state),
  panel: ({ mode, state }) => ({
    figures: [
      bold(`Score: ${state.score}`),
      ...(state.movesLeft === undefined ? [] : [`Moves left: ${state.movesLeft}`]),
      ...rulesetOf(mode).figures(state),
    ],
    below: describeGoals(state),
  }),
  tell: (events, session) => events.flatMap((event) => tellEvent(event, session)),
  waysOut: [{ word: 'exit', help: 'end the game and keep its score', ends: true }],
  costOfHelp: { result: 'the game cannot be a high score', mark: '(assisted)' },
  results: scoreResults,
  reviewsAtOnce: true,
  offers: () => ({}),
  describeLoss: (loss) => `${loss} missed`,
  describeHabitCost: (points) => ` (about ${points} points)`,
}

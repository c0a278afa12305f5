import { COLOUR_NAMES, type Colour, type Special } from '../../board/board.ts'
import type { Obstacle } from '../../board/terrain.ts'
import { describeShape } from '../board-file/describe.ts'

export const LEVEL_FIELDS = ['name', 'moves', 'colours', 'goals', 'stars'] as const
export type LevelField = (typeof LEVEL_FIELDS)[number]

export type LevelLineCause =
  | { readonly cause: 'too-wide' | 'too-tall'; readonly limit: number }
  | { readonly cause: 'too-many-goals'; readonly limit: number }
  | { readonly cause: 'ragged'; readonly cells: number; readonly expected: number }
  | {
      readonly cause: 'bad-cell' | 'unknown-line' | 'bad-goal' | 'repeated-goal' | 'goal-too-high'
      readonly text: string
    }
  | { readonly cause: 'empty-cell' | 'bad-stars' | 'no-move' | 'second-board' | 'numbered' }
  | { readonly cause: 'repeated'; readonly field: LevelField }
  | {
      readonly cause: 'bad-number'
      readonly field: LevelField
      readonly min: number
      readonly max: number
    }
  | { readonly cause: 'colour-not-in-play'; readonly colour: Colour; readonly colours: number }
  | { readonly cause: 'none-on-board'; readonly obstacle: Obstacle }
  | { readonly cause: 'wrong-count'; readonly obstacle: Obstacle; readonly count: number }
  | { readonly cause: 'out-of-reach'; readonly obstacle: Obstacle; readonly place: number }
  | { readonly cause: 'no-room'; readonly special: Special | null }
  | { readonly cause: 'ready-run' | 'relic-arrived'; readonly place: number }

export type CodeFault = 'none' | 'cut-short' | 'mistyped' | 'newer' | 'too-long'

/** Why a level's file or code was turned down, as data. `line`, and a cell's `place` in it, count from 1. */
export type LevelProblem =
  | (LevelLineCause & { readonly line: number })
  | { readonly cause: 'too-large'; readonly kilobytes: number }
  | { readonly cause: 'missing'; readonly field: 'moves' | 'goals' }
  | { readonly cause: 'no-board' | 'picture-only' | 'not-a-level' }
  | { readonly cause: 'code'; readonly fault: CodeFault }
  | { readonly cause: 'code-mistake'; readonly mistake: LevelProblem }

/** What a message shows of the file's own words. */
export function quoted(text: string): string {
  const points = Array.from(text.slice(0, 100).replaceAll(/\p{C}/gu, '?'))
  return points.length > 30 ? `${points.slice(0, 30).join('')}…` : points.join('')
}

export const LEVEL_EXAMPLES = {
  moves: 'moves: 20',
  goals: 'goals: 30 ruby, frost',
  goal: '30 ruby, 2 bombs, 5000 points, frost, rock, relics, cages, moss',
} as const

const CODE_FAULTS: Readonly<Record<CodeFault, string>> = {
  none: 'this is not a level code, which starts with GemLvl',
  'cut-short': 'that level code is cut short: copy all of it',
  mistyped: 'that level code has a slip in it: a character is wrong, missing or out of place',
  newer: 'that level code comes from a newer version of Gemfall',
  'too-long': 'a level code and the text around it can be 64 kB at most',
}

function describeCause(problem: LevelProblem): string {
  switch (problem.cause) {
    case 'code':
      return CODE_FAULTS[problem.fault]
    case 'code-mistake':
      return `the level in that code has a mistake: ${describeCause(problem.mistake)}`
    case 'not-a-level':
      return `this is not a level, which is a text with "${LEVEL_EXAMPLES.moves}", "${LEVEL_EXAMPLES.goals}" and a picture of the board`
    case 'picture-only':
      return `the level lacks its moves and goals: add lines such as "${LEVEL_EXAMPLES.moves}" and "${LEVEL_EXAMPLES.goals}"`
    case 'too-large':
      return `the level is larger than the limit of ${problem.kilobytes} kB`
    case 'missing':
      return `the level needs a line such as "${LEVEL_EXAMPLES[problem.field]}"`
    case 'no-board':
      return 'the level has no picture of its board'
    case 'second-board':
      return 'a second board begins here: keep the rows of the board together'
    case 'numbered':
      return 'row or column numbers would be read as gems: leave them out'
    case 'too-wide':
    case 'too-tall':
    case 'ragged':
      return describeShape(problem)
    case 'bad-cell':
      return `"${problem.text}" is not a cell: use . - f ff r rr v c m, or a gem from 1 to 7`
    case 'empty-cell':
      return 'a cell is empty: write . for a gem or - for a hole'
    case 'unknown-line':
      return `"${problem.text}" is none of ${LEVEL_FIELDS.join(', ')}: start a comment with #`
    case 'repeated':
      return `"${problem.field}" is given twice`
    case 'bad-number':
      return `${problem.field} must be a whole number from ${problem.min} to ${problem.max}`
    case 'bad-stars':
      return 'stars are two numbers, the lower first, such as "stars: 2 and 5 moves to spare" or the scores "stars: 4000 6000"'
    case 'bad-goal':
      return `"${problem.text}" is not a goal such as ${LEVEL_EXAMPLES.goal}`
    case 'repeated-goal':
      return `"${problem.text}" repeats a goal`
    case 'too-many-goals':
      return `a level has at most ${problem.limit} goals`
    case 'goal-too-high':
      return `"${problem.text}" cannot be met in so few moves`
    case 'colour-not-in-play':
      return `${COLOUR_NAMES[problem.colour - 1]} is colour ${problem.colour}, but only ${problem.colours} are in play`
    case 'none-on-board':
      return `the goal cannot be met: the board has no ${problem.obstacle}`
    case 'wrong-count':
      return `this goal is for all the ${problem.obstacle} on the board, which is ${problem.count}: leave the number out`
    case 'out-of-reach':
      return problem.obstacle === 'relic'
        ? `the goal cannot be met: the relic in cell ${problem.place} has no way down`
        : `the goal cannot be met: no run or blast can reach the ${problem.obstacle} in cell ${problem.place}`
    case 'no-room':
      return `the goal cannot be met: the board has no room to make a ${problem.special ?? 'special'}`
    case 'ready-run':
      return `the gem in cell ${problem.place} is in a run before the first move`
    case 'relic-arrived':
      return `the relic in cell ${problem.place} is at the bottom already`
    case 'no-move':
      return 'the board leaves no room for a first move'
  }
}

export function describeLevelProblem(problem: LevelProblem): string {
  return ('line' in problem ? `line ${problem.line}: ` : '') + describeCause(problem)
}

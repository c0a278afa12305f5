import { COLOUR_NAMES } from 'gemfall-core/internal/board'
import type { GoalReason } from 'gemfall-core/internal/engine'
import { LEVEL_EXAMPLES, LEVEL_FIELDS, type LevelProblem } from 'gemfall-core/internal/formats'
import type { Level } from 'gemfall-core/internal/rules'
import { format } from './format.ts'
import { levelCodes } from './level-codes.ts'

const things = {
  frost: 'frost',
  rock: 'rock',
  relic: 'relics',
  cage: 'cages',
  moss: 'moss',
  pair: 'pairs',
  score: 'points',
}

const moves = (count: number): string => format.plural(count, { one: '# move', other: '# moves' })

function cause(problem: LevelProblem): string {
  switch (problem.cause) {
    case 'code':
      return levelCodes.faults[problem.fault]
    case 'code-mistake':
      return `${levelCodes.mistake} ${cause(problem.mistake)}`
    case 'not-a-level':
      return 'This is not a level.'
    case 'too-large':
      return `A level can be ${problem.kilobytes} kB at most.`
    case 'missing':
      return `The level needs a line such as “${LEVEL_EXAMPLES[problem.field]}”.`
    case 'picture-only':
      return `The level needs moves and goals. Add lines such as “${LEVEL_EXAMPLES.moves}” and “${LEVEL_EXAMPLES.goals}”.`
    case 'no-board':
      return 'The level has no picture of its board.'
    case 'second-board':
      return 'A second board begins here. Keep the rows of the board together.'
    case 'numbered':
      return 'Row or column numbers would be read as gems. Leave them out.'
    case 'too-wide':
      return `A level has at most ${problem.limit} columns.`
    case 'too-tall':
      return `A level has at most ${problem.limit} rows.`
    case 'ragged':
      return `This row has a length of ${problem.cells}, and the others ${problem.expected}.`
    case 'bad-cell':
      return `“${problem.text}” is not a cell. Use . - f ff r rr v c m, or a gem from 1 to 7.`
    case 'empty-cell':
      return 'A cell is empty. Write . for a gem or - for a hole.'
    case 'unknown-line':
      return `“${problem.text}” is none of ${LEVEL_FIELDS.join(', ')}. Start a comment with #.`
    case 'repeated':
      return `“${problem.field}” is given twice.`
    case 'bad-number':
      return `“${problem.field}” must be a whole number from ${problem.min} to ${problem.max}.`
    case 'bad-stars':
      return 'Stars are two numbers, the lower first: “stars: 2 and 5 moves to spare”, or the scores “stars: 4000 6000”.'
    case 'bad-goal':
      return `“${problem.text}” is not a goal such as ${LEVEL_EXAMPLES.goal}.`
    case 'repeated-goal':
      return `“${problem.text}” repeats a goal.`
    case 'too-many-goals':
      return `A level has at most ${problem.limit} goals.`
    case 'goal-too-high':
      return `“${problem.text}” cannot be met in so few moves.`
    case 'colour-not-in-play':
      return `“${COLOUR_NAMES[problem.colour - 1]}” is colour ${problem.colour}, but only ${problem.colours} are in play.`
    case 'none-on-board':
      return `The goal “${things[problem.obstacle]}” cannot be met: the board has none.`
    case 'wrong-count':
      return `The goal “${things[problem.obstacle]}” is for all that the board has, which is ${problem.count}. Leave the number out.`
    case 'out-of-reach':
      return `The goal “${things[problem.obstacle]}” cannot be met: no match or blast can remove what is in cell ${problem.place}.`
    case 'no-room':
      return 'The goal cannot be met: the board has no room to make such a special.'
    case 'ready-run':
      return `The gem in cell ${problem.place} is in a match before the first move.`
    case 'relic-arrived':
      return `The relic in cell ${problem.place} is at the bottom already.`
    case 'no-move':
      return 'The board leaves no room for a first move.'
  }
}

export const levels = {
  /** A level of the journey or the generator has its name in every language. Anyone else's keeps its own. */
  name: ({ name }: Pick<Level, 'name' | 'number'>): string => name,
  problem: (problem: LevelProblem): string =>
    ('line' in problem ? `Line ${problem.line}: ` : '') + cause(problem),
  things,
  /** Each is said of the better swap. `instead` is the same figure for the swap played. */
  reasons: (goal: string, count: string, instead: string): Record<GoalReason['how'], string> => ({
    wins: 'It wins the level.',
    more: `It does more for the goal “${goal}”: ${count}, not ${instead}.`,
    lowers: `It brings the relics further down: by ${count}, not ${instead}.`,
    opens: `It clears more of what is in the way (${goal}): ${count}, not ${instead}.`,
    'cuts-moss': 'It cuts moss, so none grows.',
    prepares: `It leaves a better swap for the goal “${goal}”.`,
    serves: `In the long run it does more for the goal “${goal}”.`,
    stirs: `It gives the new gems more chances to meet the goal “${goal}”.`,
  }),
  measure: {
    about:
      'Worth is how much a swap helps your goals, now and later: 100 is about one useful move. Lucky new gems don’t count.',
    lost: (count: number): string => `About ${moves(count)} lost`,
    misses: (count: number): string => `That swap costs about ${moves(count)}.`,
  },
}

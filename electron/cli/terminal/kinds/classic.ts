import {
  FIRST_MEAN_STAGE,
  type GameEvent,
  SEVENTH_COLOUR_STAGE,
  hasFewSwaps,
  stageNumber,
} from 'gemfall-core/internal/rules'
import { plural } from '../../output.ts'
import { stageBar } from '../board-view.ts'
import { bold } from '../style.ts'
import { arcade, scoreResults, tellEvent } from './arcade.ts'
import type { Kind } from './kind.ts'

function tellOwn(event: GameEvent): string | undefined {
  if (event.kind === 'stuck') return bold('No move is left on the board, so the game is over.')
  if (event.kind !== 'stage') return undefined
  return `${bold(`Stage ${event.stage}!`)} Points now count ×${event.stage}.`
}

export const classic: Kind = {
  ...arcade,
  opening: () => ['There is no clock. The game ends when you run out of moves.'],
  rules: () => [
    'The game ends when no swap would match: the board is never shuffled.',
    'Fill the bar to reach the next stage. Stage 2 scores ×2, and so on.',
    `A seventh colour joins at stage ${SEVENTH_COLOUR_STAGE}, and from stage ${FIRST_MEAN_STAGE} new gems leave fewer moves.`,
  ],
  panel(session) {
    const { state } = session
    const few = `Careful: only ${plural(state.swapsOpen ?? 0, 'move')} left on the board.`
    return {
      ...arcade.panel(session),
      above: stageBar(state).map((bar) => `${bar} points ×${stageNumber(state)}`),
      below: hasFewSwaps(state) ? [bold(few)] : [],
    }
  },
  tell: (events, session) => events.flatMap((event) => tellOwn(event) ?? tellEvent(event, session)),
  describeLoss: (loss) => `about ${loss} missed or put at risk`,
  // The same risk is run anew at each move, so a sum would mislead.
  describeHabitCost: () => '',
  waysOut: [
    { word: 'save', help: 'leave; the game waits for you', ends: false },
    ...arcade.waysOut,
  ],
  results(ended) {
    const { figures = [], ...rest } = scoreResults(ended)
    return { ...rest, figures: [['Stage', stageNumber(ended.state)], ...figures] }
  },
}

import { stageBar } from '../board-view.ts'
import { bold } from '../style.ts'
import { arcade, tellEvent } from './arcade.ts'
import type { Kind } from './kind.ts'

export const zen: Kind = {
  ...arcade,
  opening: () => ['There is no clock and no end. Leave when you like: it waits for you.'],
  rules: () => ['There is always a move. Fill the bar to reach the next stage.'],
  panel: ({ state }) => ({ above: stageBar(state), figures: [`Score: ${state.score}`] }),
  tell: (events, session) =>
    events.flatMap((event) =>
      event.kind === 'stage' ? bold(`Stage ${event.stage} begins.`) : tellEvent(event, session),
    ),
  costOfHelp: null,
  waysOut: ['save', 'exit'].map((word) => ({
    word,
    help: 'leave; the game waits for you',
    ends: false,
  })),
}

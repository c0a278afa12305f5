import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# point', other: '# points' })
const tiles = (count: number): string => format.plural(count, { one: '# tile', other: '# tiles' })

export const game = {
  time: 'Time',
  combo: 'Combo',
  tilesLeft: 'Tiles left',
  par: 'Par',
  daily: 'Daily',
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  saveAndLeave: 'Save and leave',
  restart: 'Restart',
  endGame: 'End game',
  hint: 'Hint',
  undo: 'Undo',
  redo: 'Redo',
  showMe: 'Show me',
  thinking: 'Thinking…',
  enginePlays: 'Watch the computer.',
  engineScored: (score: number): string => `The computer scored ${format.number(score)}.`,
  backToGame: 'Back to my game',
  keepPlaying: 'Keep playing',
  restartQuestion: 'Start again?',
  restartHelp: 'This game will be thrown away.',
  restartDailyHelp: 'This try still counts for the day, with the score you have now.',
  endQuestion: 'Stop here?',
  endHelp: 'You keep the score you have now.',
  noHint: 'No hint just now.',
  lead: (lead: number): string =>
    lead === 0 ? 'Tied with your best game' : `${format.signed(lead)} on your best game`,
  goalsOf: (name: string, met: boolean): string =>
    met ? `Goals met by ${name}` : `Goals missed by ${name}`,
  leadOver: (lead: number, name: string): string =>
    lead === 0 ? `Tied with ${name}` : `${format.signed(lead)} on ${name}`,
  group: (size: number, worth: number): string => `${tiles(size)} · +${format.number(worth)}`,
  newColour: (colour: string): string => `New gem: ${colour}`,
  reshuffle: 'No moves: shuffling!',
  timeUp: 'Time up!',
  cleared: 'Board cleared!',
  noGroups: 'No groups left',
  anyKey: 'Click or press any key to start',
  anyButton: 'Press any button to start',
  eachColour: 'Tiles by colour',
  colourCount: (colour: string, count: number): string => `${colour}: ${format.number(count)}`,
  loneTile: (colour: string): string => `Only one ${colour} is left, so you can’t clear the board.`,
  leavesOne: 'leaves one of its colour',
  undoLastMove: 'Undo last move',
  chainOver: 'chain over',
  lastMove: 'Last move!',
  practice: 'Practice',
  practiceOver: (score: number): string => `You reached ${points(score)}. That was just practice.`,
  backToReview: 'Back to review',
}

export const tips = {
  line: 'A line! Match it to clear a whole row or column.',
  bomb: 'A bomb! Match it to clear everything around the match.',
  wild: 'A wild! Swap it into a match to clear every gem of that colour.',
  wildNeeds:
    'A wild needs a match: line it up with two gems of one colour, or swap it with another special.',
}

/** For screen readers. */
export const speech = {
  chain: (gained: number, combo: number, score: number): string =>
    `${points(gained)}${combo > 1 ? `, combo ${format.number(combo)}` : ''}. Score ${format.number(score)}.`,
  pick: (size: number, gained: number, score: number): string =>
    `${tiles(size)}, ${points(gained)}. Score ${format.number(score)}.`,
  made: (cell: string): string => `Made ${cell}.`,
  group: (size: number, worth: number): string =>
    `Group of ${format.number(size)}, ${points(worth)}.`,
  selected: (cell: string): string => `${cell} selected.`,
  deselected: 'Selection cleared.',
  swapped: 'Swapped.',
  noMatch: 'No match.',
  noGroup: 'No group here.',
  undone: (score: number): string => `Undone. Score ${format.number(score)}.`,
  secondsLeft: (seconds: number): string =>
    format.plural(seconds, { one: '# second left.', other: '# seconds left.' }),
  hintSwap: (from: string, to: string): string => `Hint: swap ${from} with ${to}.`,
  hintOneWay: (from: string, to: string): string => `Hint: move ${from} onto ${to}.`,
  hintPick: (cell: string): string => `Hint: pick ${cell}.`,
  movesLeft: (moves: number): string =>
    format.plural(moves, { one: '# move left.', other: '# moves left.' }),
}

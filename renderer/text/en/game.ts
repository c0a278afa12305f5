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
  thinking: 'The engine is thinking…',
  enginePlays: 'The engine is playing.',
  engineScored: (score: number): string => `The engine scored ${format.number(score)}.`,
  backToGame: 'Back to my game',
  keepPlaying: 'Keep playing',
  restartQuestion: 'Start again?',
  restartHelp: 'This game will be thrown away.',
  restartDailyHelp: 'This try is the one that counts for the day, with the score it has now.',
  endQuestion: 'Stop here?',
  endHelp: 'The score that you have now is kept.',
  noHint: 'No hint just now.',
  lead: (lead: number): string =>
    lead === 0 ? 'Level with your best game' : `${format.signed(lead)} on your best game`,
  goalsOf: (name: string, met: boolean): string =>
    met ? `Goals met by ${name}` : `Goals missed by ${name}`,
  leadOver: (lead: number, name: string): string =>
    lead === 0 ? `Level with ${name}` : `${format.signed(lead)} on ${name}`,
  group: (size: number, worth: number): string => `${tiles(size)} · +${format.number(worth)}`,
  newColour: (colour: string): string => `New gem: ${colour}`,
  reshuffle: 'No moves: reshuffling',
  timeUp: 'Time up!',
  cleared: 'Board cleared!',
  noGroups: 'No groups left',
  anyKey: 'Click or press any key to start',
  anyButton: 'Press any button to start',
  eachColour: 'Each colour’s tiles',
  colourCount: (colour: string, count: number): string => `${colour}: ${format.number(count)}`,
  loneTile: (colour: string): string => `A single ${colour} is left: the board cannot be cleared.`,
  leavesOne: 'leaves one of its colour',
  undoLastMove: 'Undo last move',
  chainOver: 'chain over',
  lastMove: 'Last move!',
  practice: 'Practice',
  practiceOver: (score: number): string =>
    `You reached ${points(score)}. Practice counts in nothing.`,
  backToReview: 'Back to review',
}

export const tips = {
  line: 'A line! Match it to clear a whole row or column.',
  bomb: 'A bomb! Match it to clear everything around the match.',
  wild: 'A wild! Swap it into a run to clear every gem of that colour.',
  wildNeeds:
    'A wild must land in a run: swap it in line with two gems of one colour, or with another special.',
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

export const results = {
  title: 'Results',
  sessionBest: 'This session’s best',
  allTimeBest: 'All-time best',
  largestCombo: 'Largest combo',
  largestGroup: 'Largest group',
  newRecord: 'New all-time high score!',
  newSessionRecord: 'New high score for this session!',
  assistedBy: (reasons: readonly string[]): string =>
    `Assisted (${format.list(reasons)}): kept, but it sets no record.`,
  assists: {
    gentle: 'Gentle',
    'show-me': 'Show me',
    undo: 'undo',
    hint: 'hint',
    seen: 'a deal seen before',
  },
  notStored: 'This score is not on the disk yet. Gemfall keeps trying while it is open.',
  rival: (name: string, score: number): string => `${name} scored ${format.number(score)}.`,
  bestMove: 'Best move',
  replayBestMove: (move: number, points: number): string =>
    `Show the best move again: move ${format.number(move)}, which scored ${format.number(points)}`,
  won: (name: string): string => `You beat ${name}!`,
  lost: (name: string): string => `${name} wins this one.`,
  drawn: 'A dead heat.',
  playAgain: 'Play again',
  sameDeal: 'Same deal',
  share: 'Share',
  notRecorded: 'No move was made, so nothing is recorded.',
}

import { format } from './format.ts'

export const results = {
  title: 'Results',
  sessionBest: 'This session’s best',
  allTimeBest: 'All-time best',
  largestCombo: 'Largest combo',
  largestGroup: 'Largest group',
  newRecord: 'New all-time high score!',
  newSessionRecord: 'Your best score this session!',
  assistedBy: (reasons: readonly string[]): string =>
    `Assisted (${format.list(reasons)}): saved, but not as a high score.`,
  assists: {
    gentle: 'Gentle',
    'show-me': 'Show me',
    undo: 'undo',
    hint: 'hint',
    seen: 'a board seen before',
  },
  notStored: 'This score isn’t saved yet. Gemfall keeps trying while it is open.',
  rival: (name: string, score: number): string => `${name} scored ${format.number(score)}.`,
  bestMove: 'Best move',
  replayBestMove: (move: number, points: number): string =>
    `Show the best move again: move ${format.number(move)}, which scored ${format.number(points)}`,
  won: (name: string): string => `You beat ${name}!`,
  lost: (name: string): string => `${name} wins this one.`,
  drawn: 'A draw!',
  playAgain: 'Play again',
  sameDeal: 'Same board',
  share: 'Share',
  more: 'More',
  lesson: (title: string): string => `Lesson: ${title}`,
  tipFor: (name: string): string => `A tip for ${name}`,
  thinking: 'Looking at your moves…',
  noAdvice: 'No tip this time.',
  notRecorded: 'You made no moves, so there’s nothing to save.',
}

import { format } from './format.ts'

export const scores = {
  mode: 'Mode',
  table: 'Options',
  rank: 'Rank',
  name: 'Name',
  date: 'Date',
  replay: 'Replay',
  empty: 'No scores yet. Be the first!',
  watchGame: (score: number): string => `Watch the game that scored ${format.number(score)}`,
}

export const share = {
  openTitle: 'Play a shared game',
  openHelp:
    'Paste the code of a game, a level or a puzzle, or open a file. Files can be dropped on the window too.',
  code: 'Game code',
  play: 'Play',
  openFile: 'Open a file…',
  shareTitle: 'Share this game',
  codeHelp: 'Anyone with this code gets the same board.',
  copyCode: 'Copy code',
  copyResult: 'Copy result',
  export: 'Export replay…',
  exported: (file: string): string => `Saved as ${file}.`,
  result: (mode: string, score: number): string =>
    `${mode}: ${format.plural(score, { one: '# point', other: '# points' })}`,
  resultCode: (code: string): string => `Play the same board: ${code}`,
  verified: 'Verified',
  verifiedHelp:
    'The moves really do add up to this score. It can’t tell who played, or what help they had.',
  race: 'Race',
}

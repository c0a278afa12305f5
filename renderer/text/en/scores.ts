import { format } from './format.ts'

export const scores = {
  mode: 'Mode',
  table: 'Options',
  rank: 'Rank',
  name: 'Name',
  date: 'Date',
  replay: 'Replay',
  empty: 'No scores yet. The first one is yours to set.',
  watchGame: (score: number): string => `Watch the game that scored ${format.number(score)}`,
}

export const share = {
  openTitle: 'Play a shared deal',
  openHelp:
    'Paste the code of a game, a level or a puzzle, or open a file. Files can be dropped on the window too.',
  code: 'Game code',
  play: 'Play',
  openFile: 'Open a file…',
  shareTitle: 'Share this game',
  codeHelp: 'Anyone with this code gets the same deal.',
  copyCode: 'Copy code',
  copyResult: 'Copy result',
  export: 'Export replay…',
  exported: (file: string): string => `Saved as ${file}.`,
  result: (mode: string, score: number): string =>
    `${mode}: ${format.plural(score, { one: '# point', other: '# points' })}`,
  resultCode: (code: string): string => `Play the same deal: ${code}`,
  verified: 'Verified',
  verifiedHelp:
    'The score follows from the moves. That is all it means: not who played, or with what help.',
  race: 'Race',
}

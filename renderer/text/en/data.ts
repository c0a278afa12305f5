import { format } from './format.ts'

export const notices = {
  recovered: (files: readonly string[], folder: string): string =>
    `Damaged data was moved aside, and the rest was recovered: ${format.list(files)}. The damaged copies are in ${folder}.`,
  newerData: (files: readonly string[]): string =>
    `Data from a newer version of Gemfall is left untouched: ${format.list(files)}. Update to use it.`,
  unreadable: (files: readonly string[]): string =>
    `This cannot be read just now, and is left untouched: ${format.list(files)}. Some things may be missing until then. Gemfall keeps trying.`,
  incomplete: (files: readonly string[]): string =>
    `Part of this is missing, and may still be arriving: ${format.list(files)}. It is left untouched until it is all here.`,
  replaced: (files: readonly string[]): string =>
    `Another program has overwritten a game with a different one: ${format.list(files)}. Restoring a backup brings the earlier game back.`,
  readingAgain: {
    unreadable: 'Your data can be read again.',
    incomplete: 'All your files are complete now.',
  },
  unfinishedRestore: (source: string): string =>
    `The restore of ${source} did not finish. Restore it again to add the rest.`,
  more: (count: number): string => `${format.number(count)} more`,
  cannotSave: {
    full: 'The disk is full, so nothing can be saved for now. Play on: Gemfall keeps trying.',
    'read-only':
      'The data folder is read-only, so nothing can be saved for now. Play on: Gemfall keeps trying.',
    locked:
      'A file is in use by another program, or protected, so it cannot be saved for now. Play on: Gemfall keeps trying.',
    other: 'Nothing can be saved for now. Play on: Gemfall keeps trying.',
  },
  savingAgain: 'Saving works again, and everything is saved.',
}

export const data = {
  title: 'Your games',
  help: 'One file holds every game, level and setting. Restoring adds what is missing, and removes nothing.',
  backUp: 'Back up',
  restore: 'Restore',
  offerTitle: 'Restore this backup?',
  backedUp: (games: number, file: string): string =>
    games === 0
      ? `Backed up to ${file}.`
      : `${format.plural(games, { one: '# game', other: '# games' })} backed up to ${file}.`,
  withLevels: (count: number): string =>
    `It holds ${format.plural(count, { one: '# level', other: '# levels' })} too.`,
  counts: {
    added: (count: number): string => `Games added: ${format.number(count)}.`,
    puzzles: (count: number): string => `Puzzle tries and Rushes added: ${format.number(count)}.`,
    known: (count: number): string => `Already here: ${format.number(count)}.`,
    deleted: (count: number): string => `Left among your deleted games: ${format.number(count)}.`,
    deletedPuzzles: (count: number): string =>
      `Puzzle tries and Rushes left deleted: ${format.number(count)}.`,
    levels: (count: number): string =>
      `Levels added or brought up to date: ${format.number(count)}.`,
    deletedLevels: (count: number): string => `Levels left deleted: ${format.number(count)}.`,
    damaged: (count: number): string => `Damaged and left out: ${format.number(count)}.`,
    newer: (count: number): string =>
      `Left out, as they need a newer Gemfall: ${format.number(count)}.`,
    missing: (count: number): string =>
      `Files that were already missing from this backup: ${format.number(count)}.`,
  },
  stopped: {
    cancelled: 'The restore was cancelled. Restore again to add the rest.',
    'cannot-save':
      'The restore stopped because nothing can be saved. Restore again once saving works.',
    'cannot-read':
      'The restore stopped because the rest of the backup cannot be read. Try again later.',
  },
  restoring: 'Restoring',
  gamesUnreadable:
    'The folder of your games cannot be read just now, so nothing was changed. Another program may be using it, or its permissions may be wrong.',
  gapsTitle: 'This backup is not complete',
  lacks: (files: readonly string[]): string =>
    `It leaves out what could not be read: ${format.list(files)}.`,
  mayHaveThem: (file: string): string => `The earlier backup, ${file}, may still have that.`,
  keepBoth: 'Keep both',
  replace: 'Replace',
  game: (mode: string, score: number): string =>
    `${mode}, ${format.plural(score, { one: '# point', other: '# points' })}`,
  games: (count: number): string => format.plural(count, { one: '# game', other: '# games' }),
  moves: (count: number): string => format.plural(count, { one: '# move', other: '# moves' }),
  levels: (count: number): string => format.plural(count, { one: '# level', other: '# levels' }),
  level: (name: string): string => (name ? `Level “${name}”` : 'A level with no name'),
  showMore: 'Show more',
  nothingHere: 'Nothing here.',
  delete: 'Delete',
  deleteTitle: 'Delete this game?',
  deleteHelp:
    'It will no longer count for high scores, statistics, streaks or achievements. You can put it back from Deleted games.',
  wereDeleted: (count: number): string =>
    `${format.plural(count, { one: '# game deleted', other: '# games deleted' })}.`,
  resetRecords: 'Reset records',
  resetTitle: 'Reset this player’s records?',
  player: 'Player',
  resetHelp: (name: string, count: number): string =>
    `This deletes ${format.plural(count, { one: '# finished game', other: '# finished games' })} of ${name}, whose high scores, stars, rewards, statistics, streak and achievements start again. Deleted games can be put back.`,
  reset: 'Reset',
  resetPuzzles:
    'Their puzzle rating, tries and Rushes go too, and can also be put back. Favourites stay.',
  puzzleRecords: (count: number): string =>
    format.plural(count, { one: '# puzzle record', other: '# puzzle records' }),
  wereReset: (what: string): string => `Deleted: ${what}.`,
  nothingToReset: 'There are no finished games to reset.',
  deleted: 'Deleted games',
  deletedHelp: 'They no longer count. They wait here until you erase them.',
  deletedAt: (when: string): string => `deleted ${when}`,
  putBack: 'Put back',
  wasPutBack: 'Back in your history.',
  levelPutBack: 'The level is back in the workshop.',
  erase: 'Erase',
  eraseTitle: 'Erase for good?',
  eraseHelp: (what: string): string => `${what}. Only a backup could undo this.`,
  notReset:
    'Some games or puzzles cannot be read just now, so nothing was deleted. Try again later.',
  notErased:
    'Some files are in use or protected, and could not be erased. They stay deleted. Try again later.',
  wasErased: 'Erased for good.',
}

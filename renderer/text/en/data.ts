import { format } from './format.ts'

export const notices = {
  recovered: (files: readonly string[], folder: string): string =>
    `Damaged data was moved aside, and the rest was recovered: ${format.list(files)}. The damaged copies are in ${folder}.`,
  newerData: (files: readonly string[]): string =>
    `Data from a newer version of Gemfall is left untouched: ${format.list(files)}. Update to use it.`,
  more: (count: number): string => `${format.number(count)} more`,
  cannotSave: {
    full: 'The disk is full, so nothing can be saved for now. Play on: Gemfall keeps trying.',
    'read-only':
      'The data folder is read-only, so nothing can be saved for now. Play on: Gemfall keeps trying.',
    locked:
      'A file is in use by another program, or protected, so it cannot be saved for now. Play on: Gemfall keeps trying.',
    other: 'Nothing can be saved for now. Play on: Gemfall keeps trying.',
  },
  savingAgain: 'Saving works again, and everything is on the disk.',
}

export const data = {
  title: 'Your games',
  help: 'One file holds every game and setting. Restoring adds what is missing, and removes nothing.',
  backUp: 'Back up',
  restore: 'Restore',
  offerTitle: 'Restore this backup?',
  backedUp: (games: number, file: string): string =>
    `${format.plural(games, { one: '# game', other: '# games' })} backed up to ${file}.`,
  restored: (added: number, known: number, damaged: number): string =>
    `Games added: ${format.number(added)}. Already here: ${format.number(known)}.${damaged > 0 ? ` Damaged and left out: ${format.number(damaged)}.` : ''}`,
}

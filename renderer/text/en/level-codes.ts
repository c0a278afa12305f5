export const levelCodes = {
  title: 'Send this level',
  help: 'A friend can paste this code into Gemfall and play your level.',
  copyMessage: 'Copy message',
  save: 'Save as file…',
  message: 'Try this level! Paste this message into Gemfall to play it:',
  resultCode: (code: string): string => `Play this level: ${code}`,
  codeHelp: 'Anyone with this code can play this level.',
  unfit: 'This level has a mistake. Fix it in the editor, then send it.',
  shortened: (name: string): string =>
    `The code has room only for “${name}”. A file keeps the whole name.`,
  noRace: 'Bots do not race in levels, so this one is all yours.',
  faults: {
    none: 'This is not a level code. One starts with “GemLvl”.',
    'cut-short': 'That code is cut short. Copy all of it, and try again.',
    mistyped: 'A letter in that code is wrong or missing. Copy it again: capitals matter.',
    newer: 'That code comes from a newer version of Gemfall. Update to open it.',
    'too-long': 'That is too much text. Paste only the code.',
  },
  mistake: 'The level in that code has a mistake.',
}

import type { Catalogue } from '../en/index.ts'

export const levelCodes: Catalogue['levelCodes'] = {
  title: 'Dieses Level senden',
  help: 'Wer diesen Code in Gemfall einfügt, kann dein Level spielen.',
  copyMessage: 'Nachricht kopieren',
  save: 'Datei speichern…',
  message: 'Probier dieses Level! Füge diese Nachricht in Gemfall ein, um es zu spielen:',
  resultCode: (code) => `Spiel dieses Level: ${code}`,
  codeHelp: 'Mit diesem Code können alle dieses Level spielen.',
  unfit: 'Dieses Level hat einen Fehler. Behebe ihn im Editor und sende es dann.',
  shortened: (name) => `In den Code passt nur „${name}“. Eine Datei behält den ganzen Namen.`,
  noRace: 'In Leveln treten keine Bots an. Dieses gehört ganz dir.',
  faults: {
    none: 'Das ist kein Levelcode. Der beginnt mit „GemLvl“.',
    'cut-short': 'Dieser Code ist abgeschnitten. Kopiere ihn ganz und versuch es noch einmal.',
    mistyped:
      'Im Code ist ein Zeichen falsch oder fehlt. Kopiere ihn noch einmal und achte auf Groß und Klein.',
    newer:
      'Dieser Code stammt aus einer neueren Version von Gemfall. Aktualisiere, um ihn zu öffnen.',
    'too-long': 'Das ist zu viel Text. Füge nur den Code ein.',
  },
  mistake: 'Das Level in diesem Code hat einen Fehler.',
}

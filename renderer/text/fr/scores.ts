import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const scores: Catalogue['scores'] = {
  mode: 'Mode',
  table: 'Options',
  rank: 'Rang',
  name: 'Nom',
  date: 'Date',
  replay: 'Replay',
  empty: 'Pas encore de record. À toi de jouer\u00a0!',
  watchGame: (score) =>
    `Regarder la partie à ${format.plural(score, { one: '# point', other: '# points' })}`,
}

export const share: Catalogue['share'] = {
  openTitle: 'Jouer une grille partagée',
  openHelp:
    'Colle un code de partie, de niveau ou de puzzle, ou ouvre un fichier. Tu peux aussi déposer un fichier sur la fenêtre.',
  code: 'Code de partie',
  play: 'Jouer',
  openFile: 'Ouvrir un fichier…',
  shareTitle: 'Partager cette partie',
  codeHelp: 'Avec ce code, tout le monde joue la même grille.',
  copyCode: 'Copier le code',
  copyResult: 'Copier le résultat',
  export: 'Exporter…',
  exported: (file) => `Enregistré sous ${file}.`,
  result: (mode, score) =>
    `${mode}\u00a0: ${format.plural(score, { one: '# point', other: '# points' })}`,
  resultCode: (code) => `Joue la même grille\u00a0: ${code}`,
  verified: 'Vérifié',
  verifiedHelp: 'Les coups donnent bien ce score. Ça ne dit pas qui a joué, ni avec quelle aide.',
  race: 'Défier',
}

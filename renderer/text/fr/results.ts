import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const results: Catalogue['results'] = {
  title: 'Résultats',
  sessionBest: 'Record de session',
  allTimeBest: 'Record absolu',
  largestCombo: 'Combo max',
  largestGroup: 'Groupe max',
  newRecord: 'Nouveau record absolu\u00a0!',
  newSessionRecord: 'Ton record de la session\u00a0!',
  assistedBy: (reasons) =>
    `Avec aide (${format.list(reasons)})\u00a0: enregistré, mais pas comme record.`,
  assists: {
    gentle: 'Douceur',
    'show-me': 'Montre-moi',
    undo: 'annulation',
    hint: 'indice',
    seen: 'grille déjà vue',
  },
  notStored: 'Ce score n’est pas encore enregistré. Gemfall réessaie tant qu’il est ouvert.',
  rival: (name, score) =>
    `${name} a marqué ${format.plural(score, { one: '# point', other: '# points' })}.`,
  bestMove: 'Meilleur coup',
  replayBestMove: (move, points) =>
    `Revoir le meilleur coup, le numéro ${format.number(move)}, qui a rapporté ${format.number(points)}`,
  won: (name) => `Tu as battu ${name}\u00a0!`,
  lost: (name) => `${name} l’emporte cette fois.`,
  drawn: 'Match nul\u00a0!',
  playAgain: 'Rejouer',
  sameDeal: 'Même grille',
  share: 'Partager',
  more: 'Plus',
  lesson: (title) => `Leçon\u00a0: ${title}`,
  tipFor: (name) => `Un conseil pour ${name}`,
  thinking: 'On regarde tes coups…',
  noAdvice: 'Pas de conseil cette fois.',
  notRecorded: 'Tu n’as joué aucun coup\u00a0: rien à enregistrer.',
}

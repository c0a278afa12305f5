import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# point', other: '# points' })
const tiles = (count: number): string => format.plural(count, { one: '# gemme', other: '# gemmes' })

export const game: Catalogue['game'] = {
  time: 'Temps',
  combo: 'Combo',
  tilesLeft: 'Gemmes',
  par: 'Par',
  daily: 'Défi du jour',
  pause: 'Pause',
  paused: 'En pause',
  resume: 'Reprendre',
  saveAndLeave: 'Enregistrer et quitter',
  restart: 'Recommencer',
  endGame: 'Terminer',
  hint: 'Indice',
  undo: 'Annuler',
  redo: 'Rétablir',
  showMe: 'Montre-moi',
  thinking: 'Voyons voir…',
  enginePlays: 'Regarde l’ordinateur.',
  engineScored: (score) => `L’ordinateur a marqué ${points(score)}.`,
  backToGame: 'À moi de jouer',
  keepPlaying: 'Continuer',
  restartQuestion: 'Recommencer\u00a0?',
  restartHelp: 'Cette partie sera perdue.',
  restartDailyHelp: 'Cet essai compte quand même pour le jour, avec ton score actuel.',
  endQuestion: 'On arrête là\u00a0?',
  endHelp: 'Tu gardes ton score actuel.',
  noHint: 'Pas d’indice pour l’instant.',
  lead: (lead) =>
    lead === 0 ? 'À égalité avec ton record' : `${format.signed(lead)} sur ton record`,
  goalsOf: (name, met) =>
    met ? `Objectifs atteints par ${name}` : `Objectifs manqués par ${name}`,
  leadOver: (lead, name) =>
    lead === 0 ? `À égalité avec ${name}` : `${format.signed(lead)} sur ${name}`,
  group: (size, worth) => `${tiles(size)} · +${format.number(worth)}`,
  newColour: (colour) => `Nouvelle gemme\u00a0: ${colour}`,
  reshuffle: 'Bloqué\u00a0: on mélange\u00a0!',
  timeUp: 'Temps écoulé\u00a0!',
  cleared: 'Grille vidée\u00a0!',
  noGroups: 'Plus aucun groupe',
  anyKey: 'Clique ou appuie sur une touche pour commencer',
  anyButton: 'Appuie sur un bouton pour commencer',
  eachColour: 'Gemmes de chaque couleur',
  colourCount: (colour, count) => `${colour}\u00a0: ${format.number(count)}`,
  loneTile: (colour) => `Plus qu’une gemme (${colour})\u00a0: tu ne peux plus vider la grille.`,
  leavesOne: 'en laisse une seule',
  undoLastMove: 'Annuler le dernier coup',
  chainOver: 'terminée',
  lastMove: 'Dernier coup\u00a0!',
  practice: 'Entraînement',
  practiceOver: (score) => `Tu as fait ${points(score)}. C’était juste pour t’entraîner.`,
  backToReview: 'Retour à l’analyse',
}

export const tips: Catalogue['tips'] = {
  line: 'Un rayon\u00a0! Aligne-le pour éliminer toute une rangée ou colonne.',
  bomb: 'Une bombe\u00a0! Aligne-la pour tout éliminer autour.',
  wild: 'Un joker\u00a0! Aligne-le pour éliminer toutes les gemmes de cette couleur.',
  wildNeeds:
    'Un joker ne part pas seul\u00a0: aligne-le avec deux gemmes de même couleur, ou échange-le avec une autre spéciale.',
}

export const speech: Catalogue['speech'] = {
  chain: (gained, combo, score) =>
    `${points(gained)}${combo > 1 ? `, combo ${format.number(combo)}` : ''}. Score\u00a0: ${format.number(score)}.`,
  pick: (size, gained, score) =>
    `${tiles(size)}, ${points(gained)}. Score\u00a0: ${format.number(score)}.`,
  made: (cell) => `Tu as créé ${cell}.`,
  group: (size, worth) => `Groupe de ${format.number(size)}, ${points(worth)}.`,
  selected: (cell) => `${cell} sélectionnée.`,
  deselected: 'Sélection annulée.',
  swapped: 'Échange fait.',
  noMatch: 'Aucun alignement.',
  noGroup: 'Aucun groupe ici.',
  undone: (score) => `Coup annulé. Score\u00a0: ${format.number(score)}.`,
  secondsLeft: (seconds) =>
    format.plural(seconds, { one: 'Il reste # seconde.', other: 'Il reste # secondes.' }),
  hintSwap: (from, to) => `Indice\u00a0: échange ${from} avec ${to}.`,
  hintOneWay: (from, to) => `Indice\u00a0: déplace ${from} vers ${to}.`,
  hintPick: (cell) => `Indice\u00a0: choisis ${cell}.`,
  movesLeft: (moves) =>
    format.plural(moves, { one: 'Il reste # coup.', other: 'Il reste # coups.' }),
}

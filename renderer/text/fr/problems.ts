import type { BoardNote, BoardProblem, LineProblem } from 'gemfall-core/internal/formats'
import type { Problem } from 'gemfall-core/internal/game'
import type { Refusal } from 'gemfall-core/internal/rules'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'
import { options } from './options.ts'

const REFUSALS: Record<Refusal, string> = {
  over: 'la partie était finie',
  'time-up': 'le temps était écoulé',
  'wrong-kind': 'il n’existe pas dans ce mode',
  'off-board': 'il sort de la grille',
  blank: 'cette case est vide',
  'lone-tile': 'cette gemme est isolée',
  'out-of-reach': 'ces cases ne sont pas voisines',
  moving: 'une gemme y bougeait encore',
  fixed: 'cette case est bloquée',
  'no-match': 'il n’aligne rien',
}
const EMPTY = 'Le fichier est vide.'
const NEWER = 'Cela vient d’une version plus récente. Mets Gemfall à jour pour l’ouvrir.'
const tooLarge = (megabytes: number): string =>
  `Le fichier dépasse la limite de ${format.number(megabytes)}\u00a0Mo.`

function replay(problem: Problem): string {
  switch (problem.cause) {
    case 'empty':
      return EMPTY
    case 'too-large':
      return tooLarge(problem.megabytes)
    case 'not-a-replay':
      return 'Ce n’est pas un replay Gemfall.'
    case 'broken-json':
      return 'Le fichier a été modifié ou endommagé et n’est plus lisible.'
    case 'bad-code':
      return 'Un code de partie compte 10 ou 16 lettres et chiffres.'
    case 'code-typo':
      return 'Ce code contient une faute de frappe.'
    case 'too-many-moves':
      return `Le replay dépasse la limite de ${format.number(problem.limit)} coups.`
    case 'cut-short':
      return problem.moves > 0
        ? `Le fichier est tronqué après le coup ${problem.moves}.`
        : 'Le fichier est tronqué avant le premier coup.'
    case 'newer-version':
      return NEWER
    case 'bad-field':
      return `Le champ «\u00a0${problem.field}\u00a0» est absent ou non valide.`
    case 'out-of-range':
      return `${options.amounts[problem.option]}\u00a0: la valeur doit aller de ${problem.min} à ${problem.max}.`
    case 'unreadable-move':
      return `Le coup ${problem.number} est illisible.`
    case 'move-out-of-order':
      return `Le coup ${problem.number} ne suit pas l’ordre chronologique.`
    case 'illegal-move':
      return `Le coup ${problem.number} (${problem.move}) est interdit\u00a0: ${REFUSALS[problem.refusal]}.`
    case 'wrong-score':
      return `Le fichier a été modifié\u00a0: il annonce un score de ${format.number(problem.claimed)}, mais ses coups donnent ${format.number(problem.actual)}.`
  }
}

function boardLine(problem: LineProblem): string {
  const place = problem.inRows ? `Rangée ${problem.line} depuis le haut` : `Ligne ${problem.line}`
  switch (problem.cause) {
    case 'too-wide':
      return `${place}\u00a0: une grille a au plus ${problem.limit} colonnes.`
    case 'too-tall':
      return `${place}\u00a0: une grille a au plus ${problem.limit} rangées.`
    case 'ragged':
      return `${place}\u00a0: elle a ${format.plural(problem.cells, { one: '# case', other: '# cases' })}, mais les autres rangées en ont ${problem.expected}.`
    case 'too-many-colours':
      return `${place}\u00a0: une grille a au plus ${problem.limit} couleurs.`
    case 'floating-tile':
      return `${place}\u00a0: la gemme en ${problem.cell} flotte au-dessus d’une case vide.`
    case 'bad-cell':
      return `${place}\u00a0: «\u00a0${problem.text}\u00a0» n’est ni une couleur ni une case vide.`
    case 'wrong-size':
      return `La ligne ${problem.line} indique une autre taille que celle de la grille, qui fait ${problem.cols}×${problem.rows}.`
    case 'unclear-line':
      return `La ligne ${problem.line} peut être un titre ou une rangée. Commence les titres par #.`
    case 'missing-row':
      return `${place}\u00a0: une rangée manque ou est mal placée.`
    case 'broken-json':
      return `${place}\u00a0: ce n’est pas un tableau JSON de rangées complet.`
  }
}

function board(problem: BoardProblem): string {
  switch (problem.cause) {
    case 'empty':
      return EMPTY
    case 'too-large':
      return tooLarge(problem.megabytes)
    case 'not-a-board':
      return 'Ce n’est ni une grille ni un replay. Gemfall ouvre des grilles, faites de rangées de chiffres ou de lettres, et ses propres niveaux, replays et sauvegardes.'
    case 'other-level':
      return 'On dirait un niveau d’un autre jeu. Pour en créer un ici, écris «\u00a0moves: 20\u00a0» et «\u00a0goals: 30 ruby\u00a0» dans un fichier texte, puis des rangées avec un point pour une gemme et un tiret pour un trou.'
    case 'seed-only':
      return 'C’est une graine aléatoire du Same Game de Simon Tatham, qui ne contient aucune gemme. Utilise l’identifiant de la partie.'
    case 'several-boards':
      return `Le fichier contient ${format.number(problem.count)} grilles. Enregistre celle que tu veux dans un fichier à part.`
    case 'cell-count':
      return `La grille est incomplète ou abîmée. Cases d’après sa taille\u00a0: ${problem.expected}. Cases trouvées\u00a0: ${problem.cells}.`
    default:
      return boardLine(problem)
  }
}

function boardNote(note: BoardNote): string {
  switch (note.kind) {
    case 'colour-or-blank':
      return `${note.mark} a été lu comme une couleur, mais se trouve toujours en haut, comme des cases vides.`
    case 'skipped-line':
      return `La ligne ${note.line} a été prise pour un titre. Si c’est une rangée, écris un point pour chaque case vide.`
    case 'joined':
      return `Les rangées au-dessus et au-dessous de la ligne ${note.line} ont été lues comme une seule grille. S’il y en a deux, mets chacune dans son fichier.`
    case 'least-group':
      return `Elle a été faite pour des groupes de ${note.tiles} ou plus. Ici, un groupe compte 2 gemmes ou plus.`
    case 'other-scoring':
      return 'Elle a été faite pour (n − 1)² points par groupe. Ici, un groupe rapporte (n − 2)².'
    case 'moves-left-out':
      return 'Voici la grille de départ. Les coups enregistrés sont ignorés.'
  }
}

export const problems: Catalogue['problems'] = {
  title: 'Ça n’a pas marché',
  unexpected: 'Quelque chose a mal tourné. Tes parties sont intactes.',
  replay,
  board,
  boardNotes: {
    title: 'À propos de cette grille',
    describe: boardNote,
    asColour: (mark) => `${mark} est une couleur`,
    asBlank: (mark) => `${mark} est une case vide`,
  },
  file: {
    missing: 'Ce fichier n’existe pas.',
    folder: 'C’est un dossier, pas un fichier.',
    unreadable: 'Impossible de lire le fichier.',
    unwritable: 'Impossible d’enregistrer le fichier à cet endroit.',
  },
  backup: {
    'not-a-backup': 'Ce n’est pas une sauvegarde Gemfall.',
    'cut-short': 'La sauvegarde est tronquée ou endommagée.',
    'newer-version': NEWER,
    'too-large': 'Le fichier est trop gros pour être une sauvegarde.',
  },
}

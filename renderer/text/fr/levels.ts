import { COLOUR_NAMES } from 'gemfall-core/internal/board'
import { LEVEL_EXAMPLES, LEVEL_FIELDS, type LevelProblem } from 'gemfall-core/internal/formats'
import type { NameWords } from 'gemfall-core/internal/workshop'
import type { Catalogue } from '../en/index.ts'
import { translatedName } from '../generated-names.ts'
import { format } from './format.ts'
import { levelCodes } from './level-codes.ts'

const GENERATED: NameWords = {
  shapes: {
    Garden: 'Jardin',
    Heart: 'Cœur',
    Gate: 'Porte',
    Jewel: 'Joyau',
    Hourglass: 'Sablier',
    Shield: 'Bouclier',
    Castle: 'Château',
    Stair: 'Escalier',
    Well: 'Puits',
    Mountain: 'Montagne',
    Butterfly: 'Papillon',
    Cup: 'Coupe',
    Dome: 'Dôme',
    Compass: 'Boussole',
    Bridge: 'Pont',
    Tree: 'Arbre',
    Window: 'Fenêtre',
    Moon: 'Lune',
    Crown: 'Couronne',
  },
  stuffs: {
    Ice: 'de glace',
    Snow: 'de neige',
    Stone: 'de pierre',
    Granite: 'de granit',
    Gold: 'd’or',
    Silver: 'd’argent',
    Iron: 'de fer',
    Steel: 'd’acier',
    Moss: 'de mousse',
    Ivy: 'de lierre',
  },
}

/** By the English name, so that a stored game keeps its level's name wherever that moves. */
const NAMES = new Map([
  ['First Light', 'Première lueur'],
  ['Four in a Row', 'Quatre à la suite'],
  ['Round the Corner', 'Au tournant'],
  ['Wild at Heart', 'Joker de cœur'],
  ['Better Together', 'Mieux à deux'],
  ['Mind the Gap', 'Gare au trou'],
  ['Stepping Stones', 'Pas japonais'],
  ['Hourglass', 'Sablier'],
  ['Twin Caves', 'Grottes jumelles'],
  ['The Great Geode', 'La grande géode'],
  ['First Frost', 'Premier givre'],
  ['Snowflake', 'Flocon'],
  ['Thick Ice', 'Glace épaisse'],
  ['Icicles', 'Stalactites'],
  ['Cold Corners', 'Coins glacés'],
  ['Skating Pond', 'Patinoire'],
  ['Frozen River', 'Rivière gelée'],
  ['Ice Floes', 'Banquise'],
  ['The Glacier', 'Le glacier'],
  ['Loose Stones', 'Pierres éparses'],
  ['The Wall', 'Le mur'],
  ['Hard as Granite', 'Dur comme le granit'],
  ['Quarry', 'Carrière'],
  ['Avalanche', 'Éboulement'],
  ['Fireworks', 'Feu d’artifice'],
  ['Permafrost', 'Pergélisol'],
  ['Pillars', 'Piliers'],
  ['Crater', 'Cratère'],
  ['The Volcano', 'Le volcan'],
  ['Buried Treasure', 'Trésor enfoui'],
  ['Three Urns', 'Trois urnes'],
  ['Temple Steps', 'Marches du temple'],
  ['The Dig', 'Les fouilles'],
  ['Aqueduct', 'Aqueduc'],
  ['Gold Rush', 'Ruée vers l’or'],
  ['Frozen Vault', 'Crypte gelée'],
  ['Two Storeys', 'Deux étages'],
  ['Sunken Columns', 'Colonnes englouties'],
  ['The Pyramid', 'La pyramide'],
  ['Lock and Key', 'Sous clé'],
  ['The Fence', 'La clôture'],
  ['Birdcage', 'Volière'],
  ['Portcullis', 'Herse'],
  ['Shooting Stars', 'Étoiles filantes'],
  ['Crescent Moon', 'Croissant de lune'],
  ['Chequers', 'Damier'],
  ['Rock and Chain', 'Roc et chaîne'],
  ['The Observatory', 'L’observatoire'],
  ['Green Shoots', 'Jeunes pousses'],
  ['Creeping Ivy', 'Lierre grimpant'],
  ['Fairy Ring', 'Cercle des fées'],
  ['Mossy Stones', 'Pierres moussues'],
  ['Undergrowth', 'Sous-bois'],
  ['Spring Clean', 'Grand ménage'],
  ['Lost Garden', 'Jardin perdu'],
  ['Greenhouse', 'Serre'],
  ['The Old Oak', 'Le vieux chêne'],
  ['Heart of the Forest', 'Cœur de la forêt'],
])

const things = {
  frost: 'givre',
  rock: 'roche',
  relic: 'reliques',
  cage: 'cages',
  moss: 'mousse',
  pair: 'paires',
  score: 'points',
}

const moves = (count: number): string => format.plural(count, { one: '# coup', other: '# coups' })

function cause(problem: LevelProblem): string {
  switch (problem.cause) {
    case 'code':
      return levelCodes.faults[problem.fault]
    case 'code-mistake':
      return `${levelCodes.mistake} ${cause(problem.mistake)}`
    case 'not-a-level':
      return 'Ce n’est pas un niveau.'
    case 'too-large':
      return `Un niveau fait au plus ${problem.kilobytes} ko.`
    case 'missing':
      return `Il manque au niveau une ligne comme « ${LEVEL_EXAMPLES[problem.field]} ».`
    case 'picture-only':
      return `Il manque au niveau ses coups et ses objectifs. Ajoute des lignes comme «\u00a0${LEVEL_EXAMPLES.moves}\u00a0» et «\u00a0${LEVEL_EXAMPLES.goals}\u00a0».`
    case 'no-board':
      return 'Il manque au niveau le dessin de sa grille.'
    case 'second-board':
      return 'Une seconde grille commence ici. Garde les rangées ensemble.'
    case 'numbered':
      return 'Les numéros de ligne ou de colonne seraient lus comme des gemmes. Retire-les.'
    case 'too-wide':
      return `Un niveau a au plus ${problem.limit} colonnes.`
    case 'too-tall':
      return `Un niveau a au plus ${problem.limit} rangées.`
    case 'ragged':
      return `Cette rangée a une longueur de ${problem.cells}, et les autres de ${problem.expected}.`
    case 'bad-cell':
      return `« ${problem.text} » n’est pas une case. Utilise . - f ff r rr v c m, ou une gemme de 1 à 7.`
    case 'empty-cell':
      return 'Une case est vide. Écris . pour une gemme ou - pour un trou.'
    case 'unknown-line':
      return `« ${problem.text} » n’est aucun de ces mots : ${LEVEL_FIELDS.join(', ')}. Un commentaire commence par #.`
    case 'repeated':
      return `« ${problem.field} » figure deux fois.`
    case 'bad-number':
      return `« ${problem.field} » doit être un entier de ${problem.min} à ${problem.max}.`
    case 'bad-stars':
      return 'Les étoiles sont deux nombres, le plus bas d’abord\u00a0: des coups d’avance, comme «\u00a0stars: 2 and 5 moves to spare\u00a0», ou des points, comme «\u00a0stars: 4000 6000\u00a0».'
    case 'bad-goal':
      return `« ${problem.text} » n’est pas un objectif comme ${LEVEL_EXAMPLES.goal}.`
    case 'repeated-goal':
      return `« ${problem.text} » répète un objectif.`
    case 'too-many-goals':
      return `Un niveau a au plus ${problem.limit} objectifs.`
    case 'goal-too-high':
      return `« ${problem.text} » est impossible en si peu de coups.`
    case 'colour-not-in-play':
      return `« ${COLOUR_NAMES[problem.colour - 1]} » est la couleur ${problem.colour}, mais seules ${problem.colours} sont en jeu.`
    case 'none-on-board':
      return `L’objectif « ${things[problem.obstacle]} » est impossible : la grille n’en contient pas.`
    case 'wrong-count':
      return `L’objectif « ${things[problem.obstacle]} » porte sur toute la grille, soit ${problem.count}. Enlève le nombre.`
    case 'out-of-reach':
      return `L’objectif « ${things[problem.obstacle]} » est impossible : aucun alignement ni aucune explosion ne peut dégager la case ${problem.place}.`
    case 'no-room':
      return 'L’objectif est impossible : la grille n’a pas la place de créer cette gemme spéciale.'
    case 'ready-run':
      return `La gemme de la case ${problem.place} est alignée avant le premier coup.`
    case 'relic-arrived':
      return `La relique de la case ${problem.place} est déjà en bas.`
    case 'no-move':
      return 'La grille ne permet aucun premier coup.'
  }
}

export const levels: Catalogue['levels'] = {
  name: ({ name, number }) => (number && NAMES.get(name)) || translatedName(name, GENERATED),
  problem: (problem) => ('line' in problem ? `Ligne ${problem.line} : ` : '') + cause(problem),
  things,
  reasons: (goal, count, instead) => ({
    wins: 'Il gagne le niveau.',
    more: `Il avance plus l’objectif « ${goal} » : ${count} au lieu de ${instead}.`,
    lowers: `Il fait plus descendre les reliques : de ${count} au lieu de ${instead}.`,
    opens: `Il dégage mieux le passage (${goal}) : ${count} au lieu de ${instead}.`,
    'cuts-moss': 'Il coupe de la mousse, qui ne pousse donc pas.',
    prepares: `Il prépare un meilleur échange pour l’objectif « ${goal} ».`,
    serves: `À terme, il sert mieux l’objectif « ${goal} ».`,
    stirs: `Il donne aux nouvelles gemmes plus de chances d’atteindre l’objectif «\u00a0${goal}\u00a0».`,
  }),
  measure: {
    about:
      'La valeur dit combien un échange aide tes objectifs, maintenant et plus tard\u00a0: 100, c’est environ un coup utile. Les coups de chance ne comptent pas.',
    lost: (count) => `Perte : environ ${moves(count)}`,
    misses: (count) => `Cet échange coûte environ ${moves(count)}.`,
  },
}

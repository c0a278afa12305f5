import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const rewards: Catalogue['rewards'] = {
  title: 'Collection',
  kinds: { gemSet: 'Gemmes', boardStyle: 'Plateaux' },
  plain: { gemSet: 'Joyaux', boardStyle: 'Crépuscule' },
  names: {
    sweets: 'Bonbons',
    fruit: 'Fruits',
    lanterns: 'Lampions',
    glass: 'Vitraux',
    felt: 'Coussins',
    shells: 'Coquillages',
    neon: 'Néon',
    walnut: 'Noyer',
    forest: 'Forêt',
    lagoon: 'Lagon',
    ice: 'Glace',
    night: 'Ciel étoilé',
    lava: 'Lave',
    gold: 'Or',
  },
  about: {
    sweets: 'Torsadés, brillants, mais pas à croquer.',
    fruit: 'Cueillis ce matin.',
    lanterns: 'Du papier, et une bougie dedans.',
    glass: 'Sept petites fenêtres au soleil.',
    felt: 'Doux, cousus et boutonnés.',
    shells: 'Tout juste laissés par la marée.',
    neon: 'La ville, la nuit.',
    walnut: 'Une vieille table de jeu aux coins de laiton.',
    forest: 'Des fougères, du lierre et quelques lucioles.',
    lagoon: 'Du soleil en eau profonde.',
    ice: 'Un lac gelé, le soir.',
    night: 'La Voie lactée par une nuit claire.',
    lava: 'Ne marche pas sur les fissures\u00a0!',
    gold: 'Du velours et de l’or, dignes de la Couronne.',
    gemSet: 'Les gemmes de tes débuts.',
    boardStyle: 'Le plateau de tes débuts.',
  },
  needs: {
    stars: (count) => format.plural(count, { one: '# étoile', other: '# étoiles' }),
    puzzles: (count) =>
      format.plural(count, { one: 'Résous un puzzle', other: 'Résous # puzzles' }),
    duels: (count) =>
      format.plural(count, { one: 'Bats un robot en duel', other: 'Bats # robots en duel' }),
    medals: (count, medal) =>
      format.plural(count, { one: `${medal} dans un jeu`, other: `${medal} dans # jeux` }),
  },
  left: {
    stars: (count) => format.plural(count, { one: 'Encore # étoile', other: 'Encore # étoiles' }),
    puzzles: (count) => format.plural(count, { one: 'Encore # puzzle', other: 'Encore # puzzles' }),
    duels: (count) =>
      format.plural(count, { one: 'Bats encore # robot', other: 'Bats encore # robots' }),
    medals: (count, medal) =>
      format.plural(count, {
        one: `${medal} dans # autre jeu`,
        other: `${medal} dans # autres jeux`,
      }),
  },
  how: {
    stars: 'Chaque niveau du Voyage donne jusqu’à trois étoiles.',
    puzzles: 'Un nouveau puzzle compte s’il est résolu du premier coup. Le Sprint ne compte pas.',
    duels: 'Chaque robot compte une fois, avec ou sans aide.',
    medals:
      'Blitz, Gem Match, Collapse et Classique comptent chacun une fois, sans aide ou avec Douceur.',
  },
  ways: {
    stars: 'Aller au Voyage',
    puzzles: 'Résoudre des puzzles',
    duels: 'Jouer un duel',
    medals: (mode) => `Jouer à ${mode}`,
  },
  next: (name) => `Bientôt\u00a0: ${name}`,
  allEarned: 'Tu as tout gagné\u00a0!',
  earned: {
    gemSet: (name) => `Nouvelles gemmes\u00a0: ${name}\u00a0!`,
    boardStyle: (name) => `Nouveau plateau\u00a0: ${name}\u00a0!`,
  },
  earnedMany: (count) => `Tu as gagné ${format.number(count)} nouvelles récompenses\u00a0!`,
  use: 'Utiliser',
  seeThem: 'Les voir',
  nowUsing: (name) => `Tu joues maintenant avec «\u00a0${name}\u00a0»`,
  inUse: 'Ton choix',
  isNew: 'Nouveau',
  newCount: (count) => format.plural(count, { one: '# nouveauté', other: '# nouveautés' }),
  locked: 'À débloquer',
  preview: 'Aperçu',
  count: (earned, all) => `${format.number(earned)} sur ${format.number(all)}`,
  soFar: (won, all) => `${format.number(won)} sur ${format.number(all)}`,
  highContrast: 'Avec le contraste élevé, ton plateau reste uni.',
}

import type { Catalogue } from '../en/index.ts'

export const puzzleProblems: Catalogue['puzzleProblems'] = {
  'bad-code': 'Ce n’est pas le code d’un problème. Un code ressemble à P-7K2M-9QXD.',
  'code-typo': 'Ce code contient une faute de frappe : un caractère est faux, absent ou mal placé.',
  'unknown-puzzle':
    'Ce Gemfall n’a pas ce problème. Il est mal saisi ou vient d’une version plus récente.',
  unsolvable: 'Ce code contient une position dont aucune solution ne peut être prouvée.',
}

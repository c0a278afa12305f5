import type { Catalogue } from '../en/index.ts'

export const puzzleProblems: Catalogue['puzzleProblems'] = {
  'bad-code': 'Ce n’est pas le code d’un puzzle. Un code ressemble à P-7K2M-9QXD.',
  'code-typo': 'Ce code contient une faute de frappe : un caractère est faux, absent ou mal placé.',
  'unknown-puzzle': 'Puzzle introuvable. Le code est mal tapé, ou vient d’un Gemfall plus récent.',
  unsolvable: 'Gemfall ne trouve pas de solution sûre au puzzle de ce code.',
}

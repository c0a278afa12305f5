import type { Catalogue } from '../en/index.ts'

export const puzzleProblems: Catalogue['puzzleProblems'] = {
  'bad-code': 'Eso no es el código de un puzle. Un código es así: P-7K2M-9QXD.',
  'code-typo': 'Ese código tiene una errata: un carácter está mal, falta o está fuera de sitio.',
  'unknown-puzzle': 'No se encuentra ese puzle. El código está mal o es de un Gemfall más nuevo.',
  unsolvable: 'Gemfall no ve una forma segura de resolver el puzle de ese código.',
}

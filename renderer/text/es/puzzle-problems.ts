import type { Catalogue } from '../en/index.ts'

export const puzzleProblems: Catalogue['puzzleProblems'] = {
  'bad-code': 'Eso no es el código de un problema. Un código es así: P-7K2M-9QXD.',
  'code-typo': 'Ese código tiene una errata: un carácter está mal, falta o está fuera de sitio.',
  'unknown-puzzle':
    'Este Gemfall no tiene ese problema. Está mal escrito o es de una versión más nueva.',
  unsolvable: 'Ese código contiene una posición sin una solución que se pueda demostrar.',
}

import type { Catalogue } from '../en/index.ts'

export const puzzleProblems: Catalogue['puzzleProblems'] = {
  'bad-code': 'Isso não é o código de um problema. Um código é assim: P-7K2M-9QXD.',
  'code-typo':
    'Esse código tem um erro de digitação: um caractere está errado, falta ou está fora do lugar.',
  'unknown-puzzle':
    'Este Gemfall não tem esse problema. Foi digitado errado ou é de uma versão mais nova.',
  unsolvable: 'Esse código contém uma posição sem solução que possa ser provada.',
}

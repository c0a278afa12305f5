import type { Catalogue } from '../en/index.ts'

export const puzzleProblems: Catalogue['puzzleProblems'] = {
  'bad-code': 'Isso não é o código de um enigma. Um código é assim: P-7K2M-9QXD.',
  'code-typo':
    'Esse código tem um erro de digitação: um caractere está errado, falta ou está fora do lugar.',
  'unknown-puzzle': 'Enigma não encontrado. O código está errado ou é de um Gemfall mais novo.',
  unsolvable: 'O Gemfall não acha um jeito certo de resolver o enigma desse código.',
}

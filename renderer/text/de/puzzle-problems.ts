import type { Catalogue } from '../en/index.ts'

export const puzzleProblems: Catalogue['puzzleProblems'] = {
  'bad-code': 'Das ist kein Rätselcode. Der sieht so aus: P-7K2M-9QXD.',
  'code-typo':
    'In diesem Rätselcode steckt ein Tippfehler: Ein Zeichen ist falsch, fehlt oder steht am falschen Platz.',
  'unknown-puzzle':
    'Dieses Rätsel ist nicht zu finden. Der Code hat einen Tippfehler oder stammt aus einem neueren Gemfall.',
  unsolvable: 'Gemfall findet für das Rätsel in diesem Code keine sichere Lösung.',
}

import type { Catalogue } from '../en/index.ts'

export const puzzleProblems: Catalogue['puzzleProblems'] = {
  'bad-code': 'Das ist kein Code eines Rätsels. Einer sieht so aus: P-7K2M-9QXD.',
  'code-typo':
    'In diesem Rätselcode steckt ein Tippfehler: Ein Zeichen ist falsch, fehlt oder steht am falschen Platz.',
  'unknown-puzzle':
    'Dieses Gemfall kennt kein solches Rätsel. Es ist vertippt oder stammt aus einer neueren Version.',
  unsolvable: 'Dieser Code enthält eine Stellung, für die sich keine Lösung beweisen lässt.',
}

import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const scores: Catalogue['scores'] = {
  mode: 'Modo',
  table: 'Opções',
  rank: 'Posição',
  name: 'Nome',
  date: 'Data',
  replay: 'Replay',
  empty: 'Ainda não há recordes. Marque o primeiro!',
  watchGame: (score) =>
    `Assistir à partida de ${format.plural(score, { one: '# ponto', other: '# pontos' })}`,
}

export const share: Catalogue['share'] = {
  openTitle: 'Jogar um tabuleiro recebido',
  openHelp:
    'Cole um código de partida, de fase ou de enigma, ou abra um arquivo. Você também pode arrastar arquivos para a janela.',
  code: 'Código da partida',
  play: 'Jogar',
  openFile: 'Abrir arquivo…',
  shareTitle: 'Compartilhar esta partida',
  codeHelp: 'Com este código, todos jogam o mesmo tabuleiro.',
  copyCode: 'Copiar código',
  copyResult: 'Copiar resultado',
  export: 'Exportar…',
  exported: (file) => `Salvo como ${file}.`,
  result: (mode, score) =>
    `${mode}: ${format.plural(score, { one: '# ponto', other: '# pontos' })}`,
  resultCode: (code) => `Jogue o mesmo tabuleiro: ${code}`,
  verified: 'Verificado',
  verifiedHelp:
    'As jogadas dão mesmo esses pontos. Não dá para saber quem jogou, nem com que ajuda.',
  race: 'Corrida',
}

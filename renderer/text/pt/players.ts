import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const players: Catalogue['players'] = {
  add: 'Novo jogador',
  yourName: 'Qual é o seu nome?',
  joins: (name) => `${name} já joga aqui. OK junta suas partidas às dessa pessoa.`,
  edit: 'Editar',
  editTitle: 'Editar jogador',
  renameHelp: 'Com outro nome, partidas, estrelas e rating continuam.',
  isHere: (name) => `${name} já joga aqui. OK escolhe essa pessoa.`,
  taken: (name) => `${name} já tem esse nome. Se for a mesma pessoa, escolha Unir.`,
  gem: 'Joia',
  colour: 'Cor',
  colours: {
    rose: 'rosa',
    peach: 'pêssego',
    lemon: 'amarelo',
    mint: 'verde',
    sky: 'azul',
    lilac: 'lilás',
  },
  gentle: 'Suave',
  gentleHelp:
    'Nas partidas as dicas vêm sozinhas, as fases têm mais jogadas, e rating e precisão ficam ocultos. Você ganha estrelas, mas não recordes.',
  merge: 'Unir',
  mergeTitle: (name) => `Unir ${name} a outro jogador?`,
  mergeInto: 'Com',
  mergeHelp: (name, into) =>
    `As partidas, estrelas, enigmas e fases de ${name} passam para ${into}, e ${name} sai da lista. Só dá para desfazer logo em seguida.`,
  merged: (name, into) => `${name} agora faz parte de ${into}.`,
  remove: 'Remover',
  removeTitle: (name) => `Remover ${name}?`,
  removeHelp:
    'As partidas, estrelas, enigmas e fases vão junto. Tudo pode ser recuperado em Ajustes, em Partidas excluídas.',
  removed: (name) => `${name} saiu da lista.`,
  withAll: (name, games) => `${name}, com ${games} e todo o resto`,
  wasPutBack: 'O jogador está de volta.',
  deleteTheirs: (name) => `Excluir esta partida de ${name}?`,
  unfinished: 'Partidas inacabadas',
  spoilsUnfinished:
    'Você tem uma partida inacabada neste tabuleiro. Se espiar agora, ela conta como “com ajuda”.',
  giveUp: 'Desistir',
  household: 'Resultados de todos',
  bests: 'Recorde de cada jogador',
  raceGame: (name, score) => `Corra contra os ${format.number(score)} de ${name}`,
  heldBy: (name) => `de ${name}`,
  newOwnBest: 'Sua melhor partida!',
  lastTry: {
    name: 'sua última tentativa',
    won: 'Você superou sua última tentativa!',
    lost: 'Sua última tentativa foi melhor.',
    scored: (score) => `Ela fez ${format.number(score)}.`,
  },
}

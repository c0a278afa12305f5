import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const ladder: Catalogue['ladder'] = {
  title: 'A escada',
  twoPlayers: 'Dois jogadores',
  learn: 'Aprender',
  chooseForDeal: 'Escolha o rival para este tabuleiro.',
  seen: 'Você já viu este, então não vale rating.',
  playDeal: 'Jogar este tabuleiro',
  notPlayed: 'Ainda sem duelos',
  beaten: 'Vencido.',
  allBeaten: 'Você venceu os oito!',
  locked: (name) => `Vença ${name} antes`,
  against: (name) => `Contra ${name},`,
  won: (count) => format.plural(count, { one: '# vitória', other: '# vitórias' }),
  drawn: (count) => format.plural(count, { one: '# empate', other: '# empates' }),
  lost: (count) => format.plural(count, { one: '# derrota', other: '# derrotas' }),
  wins: 'Vitórias',
  opens: 'Quem começa',
  headStart: 'Vantagem',
  nobody: 'Ninguém',
  points: 'Pontos iniciais',
  suggested: (name, count) => `Sugestão: ${format.number(count)} para ${name}`,
  whoIsOther: 'Quem joga contra você?',
  thatIsYou: 'Esse é o seu nome. Um duelo precisa de dois.',
  fitted: 'O rating dos robôs vem das partidas entre eles.',
  chartSummary: (count, first, last) =>
    `De ${first} a ${last} em ${format.plural(count, { one: '# duelo', other: '# duelos' })}.`,
  waits: 'Um duelo está esperando',
  inTheWay: 'Para jogar este tabuleiro, você tem que desistir.',
  wentOn: 'Este duelo continuou em outro lugar.',
  onThisBoard: 'Você tem um duelo valendo rating neste tabuleiro. Termine esse antes.',
}

import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const menu: Catalogue['menu'] = {
  newGame: 'Nova partida',
  continue: 'Continuar',
  options: 'Opções',
  best: (score) => `Recorde ${format.number(score)}`,
  noBest: 'Sem recorde',
  daily: 'Desafio diário',
  scores: 'Recordes',
  history: 'Histórico',
  statistics: 'Estatísticas',
  open: 'Abrir',
  settings: 'Ajustes',
  about: 'Sobre',
  exit: 'Sair',
  whatNext: 'E agora?',
  streak: (days) => `${days} de sequência`,
  startStreak: 'Comece uma sequência',
  keepStreak: (days) => `${days} de sequência: continue`,
  dailiesPlayed: (played, count) => `Hoje: ${played} de ${count}`,
  nextMedal: (target) => `Meta: ${target}`,
  saved: (score) => `Salva com ${format.number(score)}`,
  changePlayer: 'Trocar de jogador',
  whoIsPlaying: 'Quem vai jogar?',
  name: 'Nome',
  nameHelp: 'Aparece ao lado dos seus pontos e não sai deste computador. Pode ficar em branco.',
  nameTooLong: (limit) => `Longo demais: no máximo ${format.number(limit)} caracteres.`,
  goodbye: (name) => `Até logo, ${name}!`,
  unfinished: 'Você não terminou a partida',
  unfinishedHelp: (score) =>
    `Você tem ${format.plural(score, { one: '# ponto', other: '# pontos' })} nela. Uma nova toma o lugar dela.`,
}

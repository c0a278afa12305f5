import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const games = (count: number): string =>
  format.plural(count, { one: '# partida', other: '# partidas' })

export const statistics: Catalogue['statistics'] = {
  player: 'Jogador',
  everyone: 'Todos',
  empty: 'Nada por aqui ainda. Jogue uma partida e veja como está se saindo.',
  games: 'Partidas',
  gameCount: games,
  assistedCount: (count) => `${format.number(count)} com ajuda`,
  average: 'Média',
  recentAverage: (count, average) => `Últimas ${format.number(count)}: ${format.number(average)}`,
  specialsMade: 'Especiais',
  boardsCleared: 'Tabuleiros limpos',
  shareOfPar: (percent) => `${format.percent(percent)} do par, em média`,
  scoreChart: 'Evolução dos pontos',
  accuracyChart: 'Evolução da precisão',
  trend: 'Tendência',
  chartSummary: (count, low, high, from, to) =>
    `${games(count)}, entre ${low} e ${high}. A tendência vai de ${from} a ${to}.`,
  noAccuracy: 'A precisão aparece aqui quando uma partida for analisada.',
  analysing: (left) => `Analisando ${games(left)}…`,
  achievements: 'Conquistas',
  achievementsHelp:
    'Elas saem no fim da partida. Com ajuda, só valem as do desafio diário, as da jornada e algumas do duelo; em tabuleiros e fases de arquivos, nenhuma.',
  earnedCount: (earned, total) => `${format.number(earned)} de ${format.number(total)}`,
  locked: 'Bloqueada',
  earnedOn: (date) => `Em ${date}`,
  newAchievements: (count) =>
    format.plural(count, { one: 'Nova conquista', other: 'Novas conquistas' }),
}

export const achievements: Catalogue['achievements'] = {
  line: { title: 'Quatro em linha', how: 'Alinhe quatro joias para criar um raio.' },
  bomb: {
    title: 'Pedra angular',
    how: 'Combine joias em L ou em T para criar uma bomba.',
  },
  wild: { title: 'Mão cheia', how: 'Alinhe cinco joias para criar um curinga.' },
  'line+line': {
    title: 'Encruzilhada',
    how: 'Troque dois raios para eliminar uma linha e uma coluna.',
  },
  'line+bomb': {
    title: 'Rolo compressor',
    how: 'Troque um raio com uma bomba para eliminar três linhas e três colunas.',
  },
  'line+wild': {
    title: 'Show de luzes',
    how: 'Troque um raio com um curinga: cada joia da cor dele dispara como raio.',
  },
  'bomb+bomb': { title: 'Cratera', how: 'Troque duas bombas para eliminar um quadrado de 5×5.' },
  'bomb+wild': {
    title: 'Fogos de artifício',
    how: 'Troque uma bomba com um curinga: cada joia da cor dela explode como bomba.',
  },
  'wild+wild': { title: 'Supernova', how: 'Troque dois curingas para limpar o tabuleiro inteiro.' },
  chain5: {
    title: 'Reação em cadeia',
    how: 'Faça um combo ×5. Combinar embaixo faz cair mais joias.',
  },
  chain10: {
    title: 'Avalanche',
    how: 'Faça um combo ×10. Troque enquanto as joias caem, e a cadeia continua.',
  },
  wave: {
    title: 'Maremoto',
    how: 'Elimine 30 joias de uma vez. Uma explosão ativa as especiais que atinge.',
  },
  group20: { title: 'Boa colheita', how: 'Elimine um grupo de 20 no Collapse. São 324 pontos!' },
  group40: {
    title: 'Mina de ouro',
    how: 'Elimine um grupo de 40 no Collapse. Guarde uma cor e limpe o resto.',
  },
  emptyBoard: {
    title: 'Limpeza geral',
    how: `Limpe um tabuleiro de Collapse de 64 joias ou mais e ganhe mais ${format.number(1000)} pontos.`,
  },
  par: {
    title: 'De igual para igual',
    how: 'Alcance o par, a marca do computador, em um tabuleiro de Collapse de 64 joias ou mais.',
  },
  stage5: { title: 'Fôlego novo', how: 'Chegue à etapa 5 no Clássico.' },
  stage10: { title: 'Longa jornada', how: 'Chegue à etapa 10 no Clássico.' },
  stage15: { title: 'Duro na queda', how: 'Chegue à etapa 15 no Clássico.' },
  accuracy75: {
    title: 'Olho de lince',
    how: 'Alcance 75% de precisão em uma partida de 20 jogadas ou mais. A análise mostra o que você deixou passar.',
  },
  accuracy90: {
    title: 'Mão de mestre',
    how: 'Alcance 90% de precisão em uma partida de 20 jogadas ou mais.',
  },
  daily: {
    title: 'Joia do dia',
    how: 'Jogue um desafio, enigma ou fase do dia no próprio dia.',
  },
  streak3: {
    title: 'Trinca',
    how: 'Jogue um desafio, enigma ou fase do dia três dias seguidos.',
  },
  streak7: {
    title: 'Semana cheia',
    how: 'Jogue um desafio, enigma ou fase do dia sete dias seguidos.',
  },
  bronze: { title: 'No pódio', how: 'Ganhe uma medalha de bronze ou melhor, sem ajuda.' },
  silver: { title: 'Prata da casa', how: 'Ganhe uma medalha de prata ou melhor, sem ajuda.' },
  gold: { title: 'Padrão-ouro', how: 'Ganhe uma medalha de ouro ou melhor, sem ajuda.' },
  diamond: { title: 'Impecável', how: 'Ganhe uma medalha de diamante, sem ajuda.' },
  puzzle: { title: 'Eureca', how: 'Resolva de primeira um enigma valendo rating.' },
  puzzles100: { title: 'Centena', how: 'Resolva de primeira 100 enigmas valendo rating.' },
  puzzleRun: {
    title: 'Cabeça fria',
    how: 'Resolva de primeira dez enigmas seguidos valendo rating.',
  },
  rating1500: {
    title: 'Grande pensador',
    how: 'Chegue a 1.500 de rating nos enigmas, sem interrogação.',
  },
  rush10: { title: 'Raciocínio rápido', how: 'Resolva dez enigmas em um Sprint.' },
  miss: { title: 'Lição aprendida', how: 'Resolva de primeira um dos seus erros.' },
  level: { title: 'Primeiros passos', how: 'Vença uma fase da jornada.' },
  threeStars: { title: 'Estrela em ascensão', how: 'Ganhe três estrelas em uma fase da jornada.' },
  region: { title: 'Viajante', how: 'Vença as dez fases de uma região.' },
  crown: { title: 'Coroação', how: 'Vença as sessenta fases.' },
  everyStar: { title: 'Constelação', how: 'Ganhe todas as estrelas da jornada.' },
  duelWin: { title: 'Primeira vitória', how: 'Vença um duelo.' },
  duelPerson: { title: 'Em boa companhia', how: 'Jogue um duelo até o fim com outra pessoa.' },
  duelClose: { title: 'Por um triz', how: 'Vença um duelo por 50 pontos ou menos, sem ajuda.' },
  duelComeback: {
    title: 'Virada',
    how: 'Vença um duelo depois de ficar 500 pontos atrás, sem ajuda.',
  },
  duelHalf: { title: 'Meio caminho', how: 'Vença Cascade, o quarto robô da escada.' },
  duelTop: { title: 'Domador de dragões', how: 'Vença Obsidian, o melhor robô, sem ajuda.' },
}

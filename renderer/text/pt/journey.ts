import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const moveCount = (moves: number): string =>
  format.plural(moves, { one: '# jogada', other: '# jogadas' })

const GEMS = ['rubis', 'safiras', 'esmeraldas', 'topázios', 'ametistas', 'âmbares', 'pérolas']
const SPECIALS = { line: 'raios', bomb: 'bombas', wild: 'curingas' }

export const journey: Catalogue['journey'] = {
  title: 'Jornada',
  map: 'Mapa',
  level: (number) => (number ? `Fase ${format.number(number)}` : 'Fase'),
  regions: {
    hole: 'As Grutas',
    frost: 'Os Campos de Gelo',
    rock: 'Pico das Cinzas',
    relic: 'O Templo Perdido',
    cage: 'A Abóbada Noturna',
    moss: 'O Bosque Antigo',
  },
  region: 'Região',
  stars: (count, most) => `${format.number(count)} de ${format.number(most)} estrelas`,
  locked: 'bloqueada',
  lockedHelp: 'Você pode ter três fases pendentes. Vença uma para liberar a próxima.',
  unfinished: 'em andamento',
  play: 'Jogar',
  playLevel: (level) => `Jogar: ${level}`,
  continueLevel: (level) => `Continuar: ${level}`,
  best: (score) => `Seu recorde: ${format.number(score)}`,
  starScores: (second, third) =>
    `Vença e ganhe uma estrela. Com ${format.number(second)} pontos, duas; com ${format.number(third)}, três.`,
  starSpares: (second, third) =>
    `Vença para ganhar uma estrela. Com ${moveCount(second)} de sobra são duas, e com ${format.number(third)}, três.`,
  toSpare: (moves) => `${format.number(moves)} de sobra`,
  crown: 'A Coroa',
  crownAhead: (levels) =>
    format.plural(levels, { one: '# fase até a Coroa', other: '# fases até a Coroa' }),
  crowned: 'A Coroa é sua!',
  crownedHelp: (stars) =>
    stars === 0
      ? 'Você venceu as sessenta, com todas as estrelas.'
      : `Você venceu as sessenta. ${format.plural(stars, { one: 'Ainda falta # estrela', other: 'Ainda faltam # estrelas' })}.`,

  names: {
    hole: 'buraco',
    frost: 'geada',
    rock: 'rocha',
    relic: 'relíquia',
    cage: 'jaula',
    moss: 'musgo',
  },
  teach: {
    hole: 'As joias passam direto pelo buraco. Não dá para combinar por ele.',
    frost: 'A geada fica sob as joias. Elimine a joia de cima para derreter uma camada.',
    rock: 'A rocha não sai do lugar. Para quebrar, combine ao lado dela ou exploda. A listrada aguenta dois golpes.',
    relic: 'Elimine as joias sob cada relíquia para ela descer até o fundo.',
    cage: 'Uma joia na jaula não se move. Combine ali mesmo, ou exploda, para abrir a jaula.',
    moss: 'Combine ao lado do musgo, ou exploda. Se a jogada não tirar musgo, ele cresce!',
  },
  fixed: 'Isso não se mexe.',
  broke: (things) => `Atingido: ${format.list(things)}.`,
  grew: (cell) => `O musgo cobriu ${cell}.`,
  ending: (moves) =>
    `Cumpra as metas em ${moveCount(moves)}. Cada jogada que sobrar vira um raio e explode.`,

  goals: 'Metas',
  goal: {
    collect: (colour) => `Colete ${GEMS[colour - 1]}`,
    make: (special) => `Crie ${SPECIALS[special]}`,
    fire: (special) => `Ative ${SPECIALS[special]}`,
    pair: 'Troque duas especiais entre si',
    score: 'Marque pontos',
    combo: 'Faça um combo',
    clear: 'Limpe o tabuleiro',
    frost: 'Tire a geada',
    rock: 'Quebre as rochas',
    relic: 'Desça as relíquias',
    cage: 'Abra as jaulas',
    moss: 'Tire o musgo',
  },
  toGo: (goal, left) =>
    left > 0
      ? `${goal}: ${format.plural(left, { one: 'falta #', other: 'faltam #' })}.`
      : `${goal}: feito.`,

  endHelp: 'Você não vai vencer a fase.',
  deleteHelp: 'Você perde as estrelas que só ganhou nesta partida.',
  met: 'Metas cumpridas!',
  won: 'Fase vencida!',
  outOfMoves: 'Sem jogadas',
  stuck: 'Não há jogada possível',
  stopped: 'Não deu',
  notWon: 'Não vencida',
  left: 'O que faltava',
  spare: (moves) => (moves === 0 ? 'Na última jogada!' : `Com ${moveCount(moves)} de sobra.`),
  nextStar: (points) => `Mais ${format.number(points)} para a próxima estrela.`,
  sooner: (moves) => `Vença ${moveCount(moves)} antes para a próxima estrela.`,
  notOpen: (number) =>
    `Você ainda não liberou a fase ${format.number(number)}, então esta partida não dá estrelas no mapa.`,
  assisted: 'Com ajuda, mas as estrelas são suas mesmo assim.',
  newRegion: (region) => `À frente: ${region}`,
  nextLevel: 'Próxima fase',
}

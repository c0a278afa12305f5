import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const moveCount = (moves: number): string =>
  format.plural(moves, { one: '# jogada', other: '# jogadas' })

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
  lockedHelp: 'Três fases pendentes ficam abertas por vez. Vença uma para abrir a próxima.',
  unfinished: 'em andamento',
  play: 'Jogar',
  playLevel: (level) => `Jogar: ${level}`,
  continueLevel: (level) => `Continuar: ${level}`,
  best: (score) => `Seu recorde: ${format.number(score)}`,
  starScores: (second, third) =>
    `Vencer dá uma estrela; ${format.number(second)} pontos, a segunda; e ${format.number(third)}, a terceira.`,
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
    hole: 'As joias caem através de um buraco, e uma linha não pode cruzá-lo.',
    frost: 'A geada fica sob as joias. Elimine uma joia sobre ela para tirar uma camada.',
    rock: 'A rocha não pode ser trocada. Quebre-a com uma linha ao lado ou uma explosão. A reforçada aguenta dois golpes.',
    relic: 'Leve cada relíquia ao pé da coluna eliminando as joias abaixo dela.',
    cage: 'Uma joia na jaula não se move. Alinhe-a onde está, ou exploda-a, para abrir a jaula.',
    moss: 'Tire o musgo com uma linha ao lado ou uma explosão. Se uma jogada não tirar nenhum, ele cresce.',
  },
  fixed: 'Isso não pode ser movido.',
  broke: (things) => `Atingido: ${format.list(things)}.`,
  grew: (cell) => `O musgo cobriu ${cell}.`,
  ending: (moves) =>
    `Cumpra as metas em ${moveCount(moves)}. Cada jogada que sobrar vira um raio e explode.`,

  goals: 'Metas',
  goal: {
    collect: (colour) => `Colete joias (${colour})`,
    make: (special) => `Crie especiais (${special})`,
    fire: (special) => `Ative especiais (${special})`,
    pair: 'Troque duas especiais entre si',
    score: 'Marque pontos',
    combo: 'Alcance um combo',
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

  endHelp: 'A fase será dada como perdida.',
  deleteHelp: 'As estrelas que nenhuma outra partida ganhou vão junto.',
  met: 'Metas cumpridas!',
  won: 'Fase vencida!',
  outOfMoves: 'Sem jogadas',
  stuck: 'Não há jogada possível',
  stopped: 'Desta vez não',
  notWon: 'Não vencida',
  left: 'O que faltava',
  reviewHelp: 'A análise mostra as jogadas que custaram a vitória.',
  spare: (moves) => (moves === 0 ? 'Na última jogada!' : `Com ${moveCount(moves)} de sobra.`),
  nextStar: (points) => `Mais ${format.number(points)} para a próxima estrela.`,
  notOpen: (number) =>
    `A fase ${format.number(number)} ainda não está aberta para você, então esta partida não dá estrelas no mapa.`,
  assisted: 'Com ajuda, mas as estrelas são suas mesmo assim.',
  newRegion: (region) => `À frente: ${region}`,
  nextLevel: 'Próxima fase',
}

import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const rewards: Catalogue['rewards'] = {
  title: 'Coleção',
  kinds: { gemSet: 'Joias', boardStyle: 'Tabuleiros' },
  plain: { gemSet: 'Cristais', boardStyle: 'Crepúsculo' },
  names: {
    sweets: 'Balas',
    fruit: 'Frutas',
    lanterns: 'Lanternas',
    glass: 'Vitrais',
    felt: 'Almofadas',
    shells: 'Conchas',
    neon: 'Neon',
    walnut: 'Nogueira',
    forest: 'Floresta',
    lagoon: 'Lagoa',
    ice: 'Gelo',
    night: 'Céu estrelado',
    lava: 'Lava',
    gold: 'Ouro',
  },
  about: {
    sweets: 'Brilham muito, mas não são de comer.',
    fruit: 'Colhidas hoje cedo.',
    lanterns: 'De papel, com uma vela dentro.',
    glass: 'Sete janelinhas ao sol.',
    felt: 'Fofas, costuradas e com botão.',
    shells: 'A maré acabou de trazer.',
    neon: 'A cidade à noite.',
    walnut: 'Uma velha mesa de jogos com cantos de latão.',
    forest: 'Samambaias, hera e alguns vaga-lumes.',
    lagoon: 'Sol em águas profundas.',
    ice: 'Um lago congelado ao anoitecer.',
    night: 'A Via Láctea em uma noite clara.',
    lava: 'Não pise nas rachaduras!',
    gold: 'Veludo e ouro, dignos da Coroa.',
    gemSet: 'As joias com que você começou.',
    boardStyle: 'O tabuleiro com que você começou.',
  },
  needs: {
    stars: (count) => format.plural(count, { one: '# estrela', other: '# estrelas' }),
    puzzles: (count) =>
      format.plural(count, { one: 'Resolva um enigma', other: 'Resolva # enigmas' }),
    duels: (count) =>
      format.plural(count, { one: 'Vença um robô em duelo', other: 'Vença # robôs em duelo' }),
    medals: (count, medal) =>
      format.plural(count, { one: `${medal} em um jogo`, other: `${medal} em # jogos` }),
  },
  left: {
    stars: (count) => format.plural(count, { one: 'Mais # estrela', other: 'Mais # estrelas' }),
    puzzles: (count) => format.plural(count, { one: 'Mais # enigma', other: 'Mais # enigmas' }),
    duels: (count) =>
      format.plural(count, { one: 'Vença mais # robô', other: 'Vença mais # robôs' }),
    medals: (count, medal) =>
      format.plural(count, { one: `${medal} em mais # jogo`, other: `${medal} em mais # jogos` }),
  },
  how: {
    stars: 'Cada fase da Jornada dá até três estrelas.',
    puzzles: 'Um enigma novo conta se você resolver de primeira. O Sprint não conta.',
    duels: 'Cada robô conta uma vez, com ou sem ajuda.',
    medals: 'Blitz, Gem Match, Collapse e Clássico contam uma vez cada, sem ajuda ou com Suave.',
  },
  ways: {
    stars: 'Ir para a Jornada',
    puzzles: 'Resolver enigmas',
    duels: 'Jogar um duelo',
    medals: (mode) => `Jogar ${mode}`,
  },
  next: (name) => `Em breve: ${name}`,
  allEarned: 'Você tem tudo!',
  earned: {
    gemSet: (name) => `Joias novas: ${name}!`,
    boardStyle: (name) => `Tabuleiro novo: ${name}!`,
  },
  earnedMany: (count) => `Você ganhou ${format.number(count)} prêmios novos!`,
  use: 'Usar',
  seeThem: 'Ver',
  nowUsing: (name) => `Agora você joga com “${name}”`,
  inUse: 'Em uso',
  isNew: 'Novo',
  newCount: (count) => format.plural(count, { one: '# novo', other: '# novos' }),
  locked: 'Bloqueado',
  preview: 'Prévia',
  count: (earned, all) => `${format.number(earned)} de ${format.number(all)} ganhos`,
  soFar: (won, all) => `${format.number(won)} de ${format.number(all)}`,
  highContrast: 'Com o alto contraste, seu tabuleiro fica liso.',
}

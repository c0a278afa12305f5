import { COLOUR_NAMES } from 'gemfall-core/internal/board'
import { LEVEL_EXAMPLES, LEVEL_FIELDS, type LevelProblem } from 'gemfall-core/internal/formats'
import type { NameWords } from 'gemfall-core/internal/workshop'
import type { Catalogue } from '../en/index.ts'
import { translatedName } from '../generated-names.ts'
import { format } from './format.ts'
import { levelCodes } from './level-codes.ts'

const GENERATED: NameWords = {
  shapes: {
    Garden: 'Jardim',
    Heart: 'Coração',
    Gate: 'Portão',
    Jewel: 'Joia',
    Hourglass: 'Ampulheta',
    Shield: 'Escudo',
    Castle: 'Castelo',
    Stair: 'Escada',
    Well: 'Poço',
    Mountain: 'Montanha',
    Butterfly: 'Borboleta',
    Cup: 'Taça',
    Dome: 'Cúpula',
    Compass: 'Bússola',
    Bridge: 'Ponte',
    Tree: 'Árvore',
    Window: 'Janela',
    Moon: 'Lua',
    Crown: 'Coroa',
  },
  stuffs: {
    Ice: 'de gelo',
    Snow: 'de neve',
    Stone: 'de pedra',
    Granite: 'de granito',
    Gold: 'de ouro',
    Silver: 'de prata',
    Iron: 'de ferro',
    Steel: 'de aço',
    Moss: 'de musgo',
    Ivy: 'de hera',
  },
}

/** By the English name, so that a stored game keeps its level's name wherever that moves. */
const NAMES = new Map([
  ['First Light', 'Primeira luz'],
  ['Four in a Row', 'Quatro em fila'],
  ['Round the Corner', 'Dobrando a esquina'],
  ['Wild at Heart', 'Curinga de copas'],
  ['Better Together', 'Melhor a dois'],
  ['Mind the Gap', 'Cuidado com o vão'],
  ['Stepping Stones', 'De pedra em pedra'],
  ['Hourglass', 'Ampulheta'],
  ['Twin Caves', 'Grutas gêmeas'],
  ['The Great Geode', 'O grande geodo'],
  ['First Frost', 'Primeira geada'],
  ['Snowflake', 'Floco de neve'],
  ['Thick Ice', 'Gelo grosso'],
  ['Icicles', 'Pingentes de gelo'],
  ['Cold Corners', 'Cantos frios'],
  ['Skating Pond', 'Lago de patinação'],
  ['Frozen River', 'Rio congelado'],
  ['Igloo', 'Iglu'],
  ['Ice Floes', 'Blocos de gelo'],
  ['The Glacier', 'A geleira'],
  ['Loose Stones', 'Pedras soltas'],
  ['The Wall', 'O muro'],
  ['Hard as Granite', 'Duro como granito'],
  ['Quarry', 'Pedreira'],
  ['Fireworks', 'Fogos de artifício'],
  ['Permafrost', 'Solo congelado'],
  ['Pillars', 'Pilares'],
  ['Crater', 'Cratera'],
  ['The Volcano', 'O vulcão'],
  ['Buried Treasure', 'Tesouro enterrado'],
  ['Three Urns', 'Três urnas'],
  ['Temple Steps', 'Degraus do templo'],
  ['The Dig', 'A escavação'],
  ['Aqueduct', 'Aqueduto'],
  ['Gold Rush', 'Corrida do ouro'],
  ['Frozen Vault', 'Cripta gelada'],
  ['Two Storeys', 'Dois andares'],
  ['Sunken Columns', 'Colunas submersas'],
  ['The Pyramid', 'A pirâmide'],
  ['Lock and Key', 'A sete chaves'],
  ['The Fence', 'A cerca'],
  ['Birdcage', 'Gaiola'],
  ['Constellation', 'Constelação'],
  ['Portcullis', 'Grade levadiça'],
  ['Shooting Stars', 'Estrelas cadentes'],
  ['Crescent Moon', 'Lua crescente'],
  ['Chequers', 'Xadrez'],
  ['Rock and Chain', 'Rocha e corrente'],
  ['The Observatory', 'O observatório'],
  ['Green Shoots', 'Brotos verdes'],
  ['Creeping Ivy', 'Hera trepadeira'],
  ['Fairy Ring', 'Anel de fadas'],
  ['Mossy Stones', 'Pedras com musgo'],
  ['Undergrowth', 'Matagal'],
  ['Spring Clean', 'Faxina geral'],
  ['Lost Garden', 'Jardim perdido'],
  ['Greenhouse', 'Estufa'],
  ['The Old Oak', 'O velho carvalho'],
  ['Heart of the Forest', 'Coração da floresta'],
])

const things = {
  frost: 'geada',
  rock: 'rocha',
  relic: 'relíquias',
  cage: 'jaulas',
  moss: 'musgo',
  pair: 'pares',
  score: 'pontos',
}

const moves = (count: number): string =>
  format.plural(count, { one: '# jogada', other: '# jogadas' })

function cause(problem: LevelProblem): string {
  switch (problem.cause) {
    case 'code':
      return levelCodes.faults[problem.fault]
    case 'code-mistake':
      return `${levelCodes.mistake} ${cause(problem.mistake)}`
    case 'not-a-level':
      return 'Isto não é uma fase.'
    case 'too-large':
      return `Uma fase pode ter no máximo ${problem.kilobytes} kB.`
    case 'missing':
      return `A fase precisa de uma linha como “${LEVEL_EXAMPLES[problem.field]}”.`
    case 'picture-only':
      return `A fase precisa de jogadas e metas. Acrescente linhas como “${LEVEL_EXAMPLES.moves}” e “${LEVEL_EXAMPLES.goals}”.`
    case 'no-board':
      return 'A fase está sem o desenho do tabuleiro.'
    case 'second-board':
      return 'Aqui começa outro tabuleiro. Mantenha as fileiras juntas.'
    case 'numbered':
      return 'Os números de linha ou de coluna seriam lidos como joias. Tire os números.'
    case 'too-wide':
      return `Uma fase tem no máximo ${problem.limit} colunas.`
    case 'too-tall':
      return `Uma fase tem no máximo ${problem.limit} fileiras.`
    case 'ragged':
      return `Esta fileira mede ${problem.cells}, e as outras, ${problem.expected}.`
    case 'bad-cell':
      return `“${problem.text}” não é uma casa. Use . - f ff r rr v c m, ou uma joia de 1 a 7.`
    case 'empty-cell':
      return 'Há uma casa vazia. Escreva . para uma joia ou - para um buraco.'
    case 'unknown-line':
      return `“${problem.text}” não é nenhum destes: ${LEVEL_FIELDS.join(', ')}. Comentários começam com #.`
    case 'repeated':
      return `“${problem.field}” aparece duas vezes.`
    case 'bad-number':
      return `“${problem.field}” deve ser um inteiro de ${problem.min} a ${problem.max}.`
    case 'bad-stars':
      return 'As estrelas são dois números, o menor primeiro: jogadas de sobra, como “stars: 2 and 5 moves to spare”, ou pontos, como “stars: 4000 6000”.'
    case 'bad-goal':
      return `“${problem.text}” não é uma meta como ${LEVEL_EXAMPLES.goal}.`
    case 'repeated-goal':
      return `“${problem.text}” repete uma meta.`
    case 'too-many-goals':
      return `Uma fase tem no máximo ${problem.limit} metas.`
    case 'goal-too-high':
      return `“${problem.text}” é impossível em tão poucas jogadas.`
    case 'colour-not-in-play':
      return `“${COLOUR_NAMES[problem.colour - 1]}” é a cor ${problem.colour}, mas só há ${problem.colours} em jogo.`
    case 'none-on-board':
      return `A meta “${things[problem.obstacle]}” é impossível: não há nada disso no tabuleiro.`
    case 'wrong-count':
      return `A meta “${things[problem.obstacle]}” vale para tudo no tabuleiro, ou seja, ${problem.count}. Tire o número.`
    case 'out-of-reach':
      return `A meta “${things[problem.obstacle]}” é impossível: nenhuma combinação ou explosão tira o que há na casa ${problem.place}.`
    case 'no-room':
      return 'A meta é impossível: não há espaço no tabuleiro para criar essa joia especial.'
    case 'ready-run':
      return `A joia da casa ${problem.place} já combina antes da primeira jogada.`
    case 'relic-arrived':
      return `A relíquia da casa ${problem.place} já está embaixo.`
    case 'no-move':
      return 'O tabuleiro não deixa espaço para uma primeira jogada.'
  }
}

export const levels: Catalogue['levels'] = {
  name: ({ name, number }) => (number && NAMES.get(name)) || translatedName(name, GENERATED),
  problem: (problem) => ('line' in problem ? `Linha ${problem.line}: ` : '') + cause(problem),
  things,
  reasons: (goal, count, instead) => ({
    wins: 'Vence a fase.',
    more: `Ajuda mais na meta “${goal}”: ${count} em vez de ${instead}.`,
    lowers: `Desce mais as relíquias: ${count} em vez de ${instead}.`,
    opens: `Abre mais o caminho (${goal}): ${count} em vez de ${instead}.`,
    'cuts-moss': 'Corta musgo, então ele não cresce.',
    prepares: `Deixa uma troca melhor para a meta “${goal}”.`,
    serves: `No fim, rende mais para a meta “${goal}”.`,
    stirs: `Dá às joias novas mais chances de cumprir a meta “${goal}”.`,
  }),
  measure: {
    about:
      'O valor é quanto uma troca ajuda suas metas, agora e depois: 100 é cerca de uma jogada útil. Sorte com as joias novas não conta.',
    lost: (count) => `Perde cerca de ${moves(count)}`,
    misses: (count) => `Essa troca custa cerca de ${moves(count)}.`,
  },
}

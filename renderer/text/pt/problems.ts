import type { BoardNote, BoardProblem, LineProblem } from 'gemfall-core/internal/formats'
import type { Problem } from 'gemfall-core/internal/game'
import type { Refusal } from 'gemfall-core/internal/rules'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'
import { options } from './options.ts'

const REFUSALS: Record<Refusal, string> = {
  over: 'a partida já tinha terminado',
  'time-up': 'o tempo já tinha acabado',
  'wrong-kind': 'ela não existe neste modo',
  'off-board': 'fica fora do tabuleiro',
  blank: 'essa casa está vazia',
  'lone-tile': 'essa joia está sozinha',
  'out-of-reach': 'essas casas não são vizinhas',
  moving: 'uma joia ainda se movia ali',
  fixed: 'essa casa está presa',
  'no-match': 'não combina nada',
}
const EMPTY = 'O arquivo está vazio.'
const NEWER = 'Isto vem de uma versão mais recente. Atualize o Gemfall para abrir.'
const tooLarge = (megabytes: number): string =>
  `O arquivo ultrapassa o limite de ${format.number(megabytes)}\u00a0MB.`

function replay(problem: Problem): string {
  switch (problem.cause) {
    case 'empty':
      return EMPTY
    case 'too-large':
      return tooLarge(problem.megabytes)
    case 'not-a-replay':
      return 'Isto não é um replay do Gemfall.'
    case 'broken-json':
      return 'O arquivo foi alterado ou danificado e não pode mais ser lido.'
    case 'bad-code':
      return 'Um código de partida tem 10 ou 16 letras e algarismos.'
    case 'code-typo':
      return 'Esse código tem um erro de digitação.'
    case 'too-many-moves':
      return `O replay ultrapassa o limite de ${format.number(problem.limit)} jogadas.`
    case 'cut-short':
      return problem.moves > 0
        ? `O arquivo está cortado após a jogada ${problem.moves}.`
        : 'O arquivo está cortado antes da primeira jogada.'
    case 'newer-version':
      return NEWER
    case 'bad-field':
      return `O campo “${problem.field}” falta ou é inválido.`
    case 'out-of-range':
      return `${options.amounts[problem.option]}: o valor deve ser de ${problem.min} a ${problem.max}.`
    case 'unreadable-move':
      return `Não dá para ler a jogada ${problem.number}.`
    case 'move-out-of-order':
      return `A jogada ${problem.number} está fora de ordem.`
    case 'illegal-move':
      return `A jogada ${problem.number} (${problem.move}) é inválida: ${REFUSALS[problem.refusal]}.`
    case 'wrong-score':
      return `O arquivo foi alterado: indica uma pontuação de ${format.number(problem.claimed)}, mas as jogadas dão ${format.number(problem.actual)}.`
  }
}

function boardLine(problem: LineProblem): string {
  const place = problem.inRows
    ? `Linha ${problem.line} do tabuleiro, a partir de cima`
    : `Linha ${problem.line}`
  switch (problem.cause) {
    case 'too-wide':
      return `${place}: um tabuleiro tem no máximo ${problem.limit} colunas.`
    case 'too-tall':
      return `${place}: um tabuleiro tem no máximo ${problem.limit} linhas.`
    case 'ragged':
      return `${place}: tem ${format.plural(problem.cells, { one: '# casa', other: '# casas' })}, mas as outras têm ${problem.expected}.`
    case 'too-many-colours':
      return `${place}: um tabuleiro tem no máximo ${problem.limit} cores.`
    case 'floating-tile':
      return `${place}: a joia em ${problem.cell} flutua sobre uma casa vazia.`
    case 'bad-cell':
      return `${place}: “${problem.text}” não é uma cor nem uma casa vazia.`
    case 'wrong-size':
      return `A linha ${problem.line} indica um tamanho diferente do tamanho do tabuleiro, que é ${problem.cols}×${problem.rows}.`
    case 'unclear-line':
      return `A linha ${problem.line} pode ser um título ou parte do tabuleiro. Comece os títulos com #.`
    case 'missing-row':
      return `${place}: uma linha do tabuleiro está faltando ou fora do lugar.`
    case 'broken-json':
      return `${place}: isto não é um array JSON de linhas completo.`
  }
}

function board(problem: BoardProblem): string {
  switch (problem.cause) {
    case 'empty':
      return EMPTY
    case 'too-large':
      return tooLarge(problem.megabytes)
    case 'not-a-board':
      return 'Isto não é um tabuleiro nem um replay. O Gemfall abre tabuleiros, que são linhas de algarismos ou letras, e suas próprias fases, replays e backups.'
    case 'other-level':
      return 'Parece uma fase de outro jogo. Para criar uma aqui, escreva “moves: 20” e “goals: 30 ruby” em um arquivo de texto, e depois linhas com um ponto para uma joia e um traço para um buraco.'
    case 'seed-only':
      return 'Isto é uma semente aleatória do Same Game de Simon Tatham, que não contém joias. Use o ID da partida.'
    case 'several-boards':
      return `O arquivo contém ${format.number(problem.count)} tabuleiros. Salve o que você quer em um arquivo separado.`
    case 'cell-count':
      return `O tabuleiro está incompleto ou danificado. Casas pelo tamanho: ${problem.expected}. Casas encontradas: ${problem.cells}.`
    default:
      return boardLine(problem)
  }
}

function boardNote(note: BoardNote): string {
  switch (note.kind) {
    case 'colour-or-blank':
      return `${note.mark} foi lido como uma cor, mas está sempre em cima, como as casas vazias.`
    case 'skipped-line':
      return `A linha ${note.line} foi ignorada como título. Se ela faz parte do tabuleiro, escreva um ponto em cada casa vazia.`
    case 'joined':
      return `O que está acima e abaixo da linha ${note.line} foi lido como um só tabuleiro. Se forem dois, salve cada um em seu arquivo.`
    case 'least-group':
      return `Ele foi feito para grupos de ${note.tiles} ou mais. Aqui, um grupo tem 2 ou mais.`
    case 'other-scoring':
      return 'Ele foi feito para (n − 1)² pontos por grupo. Aqui, um grupo vale (n − 2)².'
    case 'moves-left-out':
      return 'Este é o tabuleiro inicial. As jogadas salvas ficam de fora.'
  }
}

export const problems: Catalogue['problems'] = {
  title: 'Não deu certo',
  unexpected: 'Algo deu errado. Suas partidas estão a salvo.',
  replay,
  board,
  boardNotes: {
    title: 'Sobre este tabuleiro',
    describe: boardNote,
    asColour: (mark) => `${mark} é uma cor`,
    asBlank: (mark) => `${mark} é uma casa vazia`,
  },
  file: {
    missing: 'Esse arquivo não existe.',
    folder: 'Isso é uma pasta, não um arquivo.',
    unreadable: 'Não dá para ler o arquivo.',
    unwritable: 'Não dá para salvar o arquivo aí.',
  },
  backup: {
    'not-a-backup': 'Isto não é um backup do Gemfall.',
    'cut-short': 'O backup está incompleto ou danificado.',
    'newer-version': NEWER,
    'too-large': 'O arquivo é grande demais para ser um backup.',
  },
}

import type { BoardNote, BoardProblem, LineProblem } from 'gemfall-core/internal/formats'
import type { Problem } from 'gemfall-core/internal/game'
import type { Refusal } from 'gemfall-core/internal/rules'
import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'
import { options } from './options.ts'

const REFUSALS: Record<Refusal, string> = {
  over: 'la partida había terminado',
  'time-up': 'se había acabado el tiempo',
  'wrong-kind': 'no existe en este modo',
  'off-board': 'queda fuera del tablero',
  blank: 'esa casilla está vacía',
  'lone-tile': 'esa gema está sola',
  'out-of-reach': 'esas casillas no son vecinas',
  moving: 'una gema aún se movía allí',
  fixed: 'esa casilla no se puede mover',
  'no-match': 'no combina nada',
}
const EMPTY = 'El archivo está vacío.'
const NEWER = 'Viene de una versión más reciente. Actualiza Gemfall para abrirlo.'
const tooLarge = (megabytes: number): string =>
  `El archivo supera el límite de ${format.number(megabytes)}\u00a0MB.`

function replay(problem: Problem): string {
  switch (problem.cause) {
    case 'empty':
      return EMPTY
    case 'too-large':
      return tooLarge(problem.megabytes)
    case 'not-a-replay':
      return 'Esto no es una repetición de Gemfall.'
    case 'broken-json':
      return 'El archivo se modificó o está dañado, y ya no se puede leer.'
    case 'bad-code':
      return 'Un código de partida tiene 10 o 16 letras y cifras.'
    case 'code-typo':
      return 'Ese código tiene una errata.'
    case 'too-many-moves':
      return `La repetición supera el límite de ${format.number(problem.limit)} jugadas.`
    case 'cut-short':
      return problem.moves > 0
        ? `El archivo se corta tras la jugada ${problem.moves}.`
        : 'El archivo se corta antes de la primera jugada.'
    case 'newer-version':
      return NEWER
    case 'bad-field':
      return `El campo «${problem.field}» falta o no es válido.`
    case 'out-of-range':
      return `${options.amounts[problem.option]}: el valor debe estar entre ${problem.min} y ${problem.max}.`
    case 'unreadable-move':
      return `No se puede leer la jugada ${problem.number}.`
    case 'move-out-of-order':
      return `La jugada ${problem.number} está fuera de orden.`
    case 'illegal-move':
      return `La jugada ${problem.number} (${problem.move}) no es válida: ${REFUSALS[problem.refusal]}.`
    case 'wrong-score':
      return `El archivo se modificó: indica una puntuación de ${format.number(problem.claimed)}, pero sus jugadas dan ${format.number(problem.actual)}.`
  }
}

function boardLine(problem: LineProblem): string {
  const place = problem.inRows ? `Fila ${problem.line} desde arriba` : `Línea ${problem.line}`
  switch (problem.cause) {
    case 'too-wide':
      return `${place}: un tablero tiene ${problem.limit} columnas como máximo.`
    case 'too-tall':
      return `${place}: un tablero tiene ${problem.limit} filas como máximo.`
    case 'ragged':
      return `${place}: tiene ${format.plural(problem.cells, { one: '# casilla', other: '# casillas' })}, pero las demás filas tienen ${problem.expected}.`
    case 'too-many-colours':
      return `${place}: un tablero tiene ${problem.limit} colores como máximo.`
    case 'floating-tile':
      return `${place}: la gema de ${problem.cell} flota sobre una casilla vacía.`
    case 'bad-cell':
      return `${place}: «${problem.text}» no es un color ni una casilla vacía.`
    case 'wrong-size':
      return `La línea ${problem.line} indica un tamaño distinto al del tablero, que es de ${problem.cols}×${problem.rows}.`
    case 'unclear-line':
      return `La línea ${problem.line} puede ser un título o una fila. Empieza los títulos con #.`
    case 'missing-row':
      return `${place}: falta una fila o está fuera de lugar.`
    case 'broken-json':
      return `${place}: esto no es un array JSON de filas completo.`
  }
}

function board(problem: BoardProblem): string {
  switch (problem.cause) {
    case 'empty':
      return EMPTY
    case 'too-large':
      return tooLarge(problem.megabytes)
    case 'not-a-board':
      return 'Esto no es un tablero ni una repetición. Gemfall abre tableros, que son filas de cifras o letras, y sus propios niveles, repeticiones y copias de seguridad.'
    case 'other-level':
      return 'Parece un nivel de otro juego. Para crear uno aquí, escribe «moves: 20» y «goals: 30 ruby» en un archivo de texto, y luego filas con un punto para una gema y un guion para un hueco.'
    case 'seed-only':
      return 'Es una semilla aleatoria del Same Game de Simon Tatham y no contiene gemas. Usa el ID de la partida.'
    case 'several-boards':
      return `El archivo contiene ${format.number(problem.count)} tableros. Guarda el que quieras en un archivo aparte.`
    case 'cell-count':
      return `El tablero está incompleto o dañado. Casillas según su tamaño: ${problem.expected}. Casillas encontradas: ${problem.cells}.`
    default:
      return boardLine(problem)
  }
}

function boardNote(note: BoardNote): string {
  switch (note.kind) {
    case 'colour-or-blank':
      return `${note.mark} se ha leído como un color, pero siempre está arriba, como las casillas vacías.`
    case 'skipped-line':
      return `La línea ${note.line} se ha omitido como título. Si es una fila, escribe un punto en cada casilla vacía.`
    case 'joined':
      return `Las filas de encima y de debajo de la línea ${note.line} se han leído como un solo tablero. Si son dos, guarda cada uno en su archivo.`
    case 'least-group':
      return `Se creó para grupos de ${note.tiles} o más. Aquí los grupos son de 2 o más.`
    case 'other-scoring':
      return 'Se creó para (n − 1)² puntos por grupo. Aquí un grupo da (n − 2)².'
    case 'moves-left-out':
      return 'Este es el tablero inicial. Se omiten las jugadas guardadas.'
  }
}

export const problems: Catalogue['problems'] = {
  title: 'No ha funcionado',
  unexpected: 'Algo salió mal. Tus partidas están a salvo.',
  replay,
  board,
  boardNotes: {
    title: 'Sobre este tablero',
    describe: boardNote,
    asColour: (mark) => `${mark} es un color`,
    asBlank: (mark) => `${mark} es una casilla vacía`,
  },
  file: {
    missing: 'Ese archivo no existe.',
    folder: 'Eso es una carpeta, no un archivo.',
    unreadable: 'No se puede leer el archivo.',
    unwritable: 'No se puede guardar el archivo ahí.',
  },
  backup: {
    'not-a-backup': 'Esto no es una copia de seguridad de Gemfall.',
    'cut-short': 'La copia de seguridad está incompleta o dañada.',
    'newer-version': NEWER,
    'too-large': 'El archivo es demasiado grande para ser una copia de seguridad.',
  },
}

import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const scores: Catalogue['scores'] = {
  mode: 'Modo',
  table: 'Opciones',
  rank: 'Puesto',
  name: 'Nombre',
  date: 'Fecha',
  replay: 'Repetición',
  empty: 'Aún no hay récords. ¡Consigue el primero!',
  watchGame: (score) =>
    `Ver la partida de ${format.plural(score, { one: '# punto', other: '# puntos' })}`,
}

export const share: Catalogue['share'] = {
  openTitle: 'Jugar un tablero compartido',
  openHelp:
    'Pega un código de partida, de nivel o de puzle, o abre un archivo. También puedes arrastrar archivos a la ventana.',
  code: 'Código de partida',
  play: 'Jugar',
  openFile: 'Abrir archivo…',
  shareTitle: 'Compartir esta partida',
  codeHelp: 'Con este código, cualquiera juega el mismo tablero.',
  copyCode: 'Copiar código',
  copyResult: 'Copiar resultado',
  export: 'Exportar…',
  exported: (file) => `Se guardó como ${file}.`,
  result: (mode, score) =>
    `${mode}: ${format.plural(score, { one: '# punto', other: '# puntos' })}`,
  resultCode: (code) => `Juega el mismo tablero: ${code}`,
  verified: 'Verificada',
  verifiedHelp: 'Las jugadas sí dan estos puntos. No se sabe quién jugó ni con qué ayuda.',
  race: 'Carrera',
}

import type { Catalogue } from '../en/index.ts'

export const keys: Catalogue['keys'] = {
  title: 'Teclas',
  action: 'Acción',
  keyboard: 'Teclado',
  gamepad: 'Mando',
  move: 'Mover; cambiar la gema elegida',
  diagonal: 'En diagonal, en Gem Match',
  select: 'Elegir, eliminar o pulsar',
  back: 'Soltar o volver',
  turn: 'Cambiar un número, deslizador o lista',
  step: 'Control anterior o siguiente',
  shift: 'Mayús',
  capitals: 'Mayúsculas',
  erase: 'Borrar',
  thisList: 'Esta lista',
  space: 'Espacio',
  enter: 'Intro',
  escape: 'Esc',
  control: 'Ctrl',
  stick: 'Cruceta/stick',
}

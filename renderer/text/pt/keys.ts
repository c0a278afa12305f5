import type { Catalogue } from '../en/index.ts'

export const keys: Catalogue['keys'] = {
  title: 'Teclas',
  action: 'Ação',
  keyboard: 'Teclado',
  gamepad: 'Controle',
  move: 'Mover; trocar a joia escolhida',
  diagonal: 'Na diagonal, no Gem Match',
  select: 'Escolher, eliminar ou apertar',
  back: 'Soltar ou voltar',
  turn: 'Mudar um número, controle deslizante ou lista',
  step: 'Controle anterior ou seguinte',
  shift: 'Shift',
  capitals: 'Maiúsculas',
  erase: 'Apagar',
  thisList: 'Esta lista',
  space: 'Espaço',
  enter: 'Enter',
  escape: 'Esc',
  control: 'Ctrl',
  stick: 'Direcional',
}

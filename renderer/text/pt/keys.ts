import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const keys: Catalogue['keys'] = {
  title: 'Teclas',
  action: 'Ação',
  keyboard: 'Teclado',
  gamepad: 'Controle',
  move: 'Mover; trocar a joia escolhida',
  diagonal: 'Na diagonal, no Gem Match',
  turn: 'Mudar um número, controle deslizante ou lista',
  step: 'Controle anterior ou seguinte',
  shift: 'Shift',
  capitals: 'Maiúsculas',
  erase: 'Apagar',
  space: 'Espaço',
  enter: 'Enter',
  escape: 'Esc',
  control: 'Ctrl',
  stick: 'Direcional',
  yours: 'Sua tecla',
  also: 'Sempre',
  help: 'Aperte aqui uma das suas teclas para mudá-la.',
  directions: {
    up: 'Cima',
    left: 'Esquerda',
    down: 'Baixo',
    right: 'Direita',
    upLeft: 'Cima e esquerda',
    upRight: 'Cima e direita',
    downLeft: 'Baixo e esquerda',
    downRight: 'Baixo e direita',
  },
  select: 'Escolher, eliminar ou apertar',
  back: 'Soltar ou voltar',
  thisList: 'Esta lista',
  pressFor: (use) => `Aperte uma tecla para “${use}”`,
  always: 'As setas, Enter, Esc e Tab nunca mudam.',
  fixed: (key, use) => `${key} é sempre “${use}”. Tente outra tecla.`,
  taken: (key, uses) => `${key} já é ${format.list(uses.map((use) => `“${use}”`))}.`,
  exchange: (use, key) =>
    key
      ? `Se você ficar com ela, “${use}” passa para ${key}.`
      : `Se você ficar com ela, “${use}” a perde.`,
  take: 'Ficar com ela',
  none: 'Sem tecla',
  restore: 'Teclas de sempre',
  restored: 'As teclas de sempre voltaram.',
}

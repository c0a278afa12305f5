import type { Catalogue } from '../en/index.ts'

export const keys: Catalogue['keys'] = {
  title: 'Tasten',
  action: 'Aktion',
  keyboard: 'Tastatur',
  gamepad: 'Gamepad',
  move: 'Bewegen; gewählten Stein tauschen',
  diagonal: 'Diagonal, in Gem Match',
  select: 'Wählen, abräumen oder drücken',
  back: 'Loslassen oder zurück',
  turn: 'Zahl, Regler oder Liste ändern',
  step: 'Voriges oder nächstes Element',
  shift: 'Umschalt',
  capitals: 'Großbuchstaben',
  erase: 'Löschen',
  thisList: 'Diese Liste',
  space: 'Leertaste',
  enter: 'Enter',
  escape: 'Esc',
  control: 'Strg',
  stick: 'Kreuz/Stick',
}

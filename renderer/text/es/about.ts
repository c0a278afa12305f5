import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const about: Catalogue['about'] = {
  intro:
    'Tres juegos de gemas en los que cada partida es una repetición: mírala, descubre qué se te escapó, rétala o compártela. Gemfall funciona sin conexión y no envía nada.',
  version: (version) => `Versión ${version}`,
  gemmatch:
    'Cambia una gema por cualquiera de sus ocho vecinas. El cambio vale aunque no combine, así que puedes preparar grandes cadenas. En los dos minutos se suman tres colores.',
  blitz:
    'Cambia gemas en horizontal o en vertical para alinear tres o más. Tienes un minuto. Sigue jugando mientras caen: cada oleada de una cadena da más puntos.',
  collapse: `Elige un grupo de dos o más gemas que se toquen. Un grupo de n da (n\u00a0−\u00a02)², y vaciar el tablero, ${format.number(1000)} más. No hay reloj: intenta superar el par.`,
  gems: 'Las gemas',
  specials: 'Gemas especiales',
  special: {
    line: { title: 'Rayo', text: 'Sale al alinear cuatro. Elimina una fila o una columna.' },
    bomb: {
      title: 'Bomba',
      text: 'Sale al cruzar dos líneas. Elimina todo lo que toca su combinación.',
    },
    wild: {
      title: 'Comodín',
      text: 'Sale al alinear cinco. Combina con cualquier color y lo elimina.',
    },
  },
  pairs: 'Intercambia dos especiales',
  pair: {
    'line+line': 'Una fila y una columna',
    'line+bomb': 'Tres filas y tres columnas',
    'line+wild': 'Cada gema de ese color es un rayo',
    'bomb+bomb': 'Una explosión de cinco por cinco',
    'bomb+wild': 'Cada gema de ese color es una bomba',
    'wild+wild': 'Todo el tablero',
  },
}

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

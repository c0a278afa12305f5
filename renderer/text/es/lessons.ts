import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const lessons: Catalogue['lessons'] = {
  title: 'Lecciones',
  intro:
    'Unas pocas jugadas sobre lo que decide tus puntos. No cuentan para nada: prueba lo que quieras.',
  place: (place, count) => `Lección ${place} de ${count}`,
  progress: (done, count) => `${done} de ${count} hechas`,
  done: 'Hecha',
  offer: 'Aprende a puntuar',
  offerAfterGame: 'Puntúa más con una lección breve:',
  decline: 'No ofrecer más lecciones',
  declined: 'Las lecciones siguen al pie del menú.',
  skip: 'Saltar',
  next: 'Siguiente lección',
  again: 'Otra vez',
  fullSpeed: 'A toda velocidad',
  slowly: 'A cámara lenta',
  play: (mode) => `Jugar a ${mode}`,
  passed: '¡Eso es!',
  missed: 'Casi',
  held: 'Las gemas te esperan',
  tooLate: 'Las gemas cayeron antes y la cadena terminó. Busca tus jugadas antes de empezar.',
  ways: {
    pointer: 'Arrastra una gema sobre su vecina, o haz clic en las dos.',
    keys: 'Elige una gema con Espacio y empújala con las flechas.',
    diagonalKeys: (keys) => `Elige una gema con Espacio y empújala en diagonal con ${keys}.`,
    pad: 'Elige una gema con A y empújala con la cruceta o el stick.',
  },
  each: {
    diagonal: {
      title: 'Diagonales',
      steps: ['Alinea tres rubíes. Hace falta un cambio en diagonal.'],
      missed: 'Hay dos rubíes juntos. Un tercero toca por una esquina el final de su fila.',
      moral: 'En Gem Match cada gema tiene ocho vecinas: el doble de cambios que de costumbre.',
    },
    line: {
      title: 'El rayo',
      steps: [
        'Alinea cuatro zafiros para crear un rayo.',
        'Ahora combina el rayo con otros dos zafiros.',
      ],
      missed: 'Primero cuatro en fila para crear el rayo, y luego una combinación que lo incluya.',
      moral: 'Un rayo elimina la fila o columna de su combinación. Busca cuatro antes que tres.',
    },
    bomb: {
      title: 'La bomba',
      steps: [
        'Forma una L de cinco rubíes y tendrás una bomba.',
        'Ahora combina la bomba con otros dos rubíes.',
      ],
      missed:
        'Un rubí puede completar una fila y una columna a la vez. Luego hay que combinar la bomba.',
      moral: 'Una bomba elimina todo lo que rodea su combinación. Sale de una L, una T o una cruz.',
    },
    wild: {
      title: 'El comodín',
      steps: [
        'Alinea cinco esmeraldas para crear un comodín.',
        'El comodín vale por cualquier color. Haz un cambio que lo deje en un trío.',
      ],
      missed:
        'Cierra el hueco entre los dos pares de esmeraldas. Luego alinea el comodín con dos gemas iguales.',
      moral:
        'Un comodín elimina todas las gemas del color con que combina. Elige el más abundante.',
    },
    pair: {
      title: 'Una pareja',
      steps: ['Cambia el rayo por la bomba. No hace falta que combinen.'],
      missed: 'Las dos gemas especiales del centro se pueden cambiar, sean del color que sean.',
      moral:
        'Dos especiales estallan juntas y eliminan mucho más que por separado. Guarda una hasta que tenga vecina.',
    },
    chain: {
      title: 'Sigue la cadena',
      steps: [
        'Hay cuatro jugadas listas. Haz una, y la siguiente mientras aún caen las gemas.',
        'Caen gemas: combina ahora y vale ×2.',
        'Otra vez, para ×3.',
        'Una más, para ×4.',
      ],
      missed: 'No quedó ninguna jugada para seguir la cadena. Ve de un lado del tablero al otro.',
      moral:
        'No esperes al tablero. En una partida tienes medio segundo: busca la siguiente jugada antes de hacer esta.',
    },
    colour: {
      title: 'Guarda un color',
      steps: [
        'Elimina los otros colores hasta que los doce rubíes se toquen. Luego quítalos de una vez.',
      ],
      missed:
        'Los doce ya no pueden irse juntos. No toques ningún rubí hasta que formen un solo grupo.',
      moral:
        'Tres grupos de cuatro dan 12; uno de doce, 100. Elige el color más abundante y déjalo para el final.',
    },
    duel: {
      title: 'Mira más allá',
      steps: [
        'Último cambio, y vas perdiendo. Las gemas pequeñas van a caer. ¿Qué cambio marcado gana?',
      ],
      missed:
        'Esas gemas cayeron sin combinar. Mira encima de cada cambio: ¿dónde esperan tres de un color?',
      moral:
        'Los tres rubíes cayeron en fila y también combinaron. En un duelo siempre ves lo que va a caer.',
      sequels: [
        {
          steps: [
            'Ahora el rival tiene el último cambio. Prueba la mayor combinación: cinco rubíes en L.',
          ],
          missed: 'Esa era más pequeña. Un rubí puede completar una fila y una columna a la vez.',
          moral: 'Sumaste 50, pero dejaste una bomba. El rival la hizo estallar y sumó 150.',
        },
        {
          steps: ['El mismo tablero. Busca una combinación pequeña que le deje poco, y gana.'],
          missed:
            'Le dejaste una combinación mayor que la tuya. Toma tres rubíes de modo que los demás queden separados.',
          moral: 'Sumaste 30 y solo dejaste 30. Antes de cambiar, mira lo que dejas.',
        },
        {
          steps: [
            'Casi todos los turnos son de dos cambios. Ahora la bomba es tuya: créala.',
            'Hazla estallar antes que el rival.',
          ],
          missed:
            'Así no lo alcanzas. Forma la L de cinco rubíes y combina la bomba con otros dos.',
          moral: 'Que tu primer cambio prepare el segundo, y que el segundo deje poco.',
        },
      ],
    },
  },
  trapped: '¡Ay!',
  goOn: 'Seguir',
  you: 'Tú',
  otherSide: 'Rival',
  marked: (cells) => `Marcado: ${cells.join(' por ')}.`,
  theirSwap: 'Ahora le toca al rival…',
  reply: (cells) => `El rival cambia ${cells.join(' por ')}.`,
  yours: 'A tu manera',
  untaught: {
    chain: 'Esperando cada vez',
    colour: 'Primero el grupo mayor',
  },
}

export const rules: Catalogue['rules'] = {
  title: 'Reglas',
  of: (mode) => `Reglas de ${mode}`,
  swapFreely:
    'Cambia una gema por una de sus ocho vecinas para alinear tres o más. El cambio vale aunque no combine.',
  swapToMatch:
    'Cambia dos gemas en horizontal o vertical para alinear tres o más. Si no combinan, vuelven.',
  points: (points, most) =>
    `Cada gema da ${points} × el combo, que sube con cada oleada de una cadena, hasta ×${most}.`,
  carry: 'Cambia mientras caen las gemas y tu jugada seguirá la cadena.',
  wait: 'Solo se cambia con el tablero quieto: cada cadena empieza en ×1.',
  timed: (time) => `La partida acaba cuando se agota el reloj, que empieza en ${time}.`,
  limited: (moves) => `La partida acaba tras ${moves} cambios.`,
  untimed: 'No hay reloj: la partida sigue hasta que la termines.',
  finale: 'Luego estallan las especiales que queden.',
  colours: (first, last) => `Mientras juegas se suman colores, de ${first} a ${last}.`,
  pair: 'Dos especiales siempre se pueden cambiar entre sí, con una explosión mucho mayor.',
  noSpecials: 'En esta partida no salen gemas especiales.',
  pick: 'Elige un grupo de dos o más de un color, unidas por los lados. Las de arriba caen y no llegan nuevas.',
  groupPoints: 'Un grupo de n da (n\u00a0−\u00a02)². Guarda un color y quítalo de una vez.',
  columnsClose: 'Cuando una columna se vacía, las de su derecha se arriman.',
  columnsStay: 'Una columna vacía queda como un hueco que ningún grupo cruza.',
  lastGroup: (bonus) =>
    `La partida acaba cuando no quedan grupos. Vaciar el tablero suma ${format.number(bonus)}.`,
  clearable: 'Este tablero se puede vaciar.',
  maybeClearable: 'Puede que este no se pueda vaciar.',
}

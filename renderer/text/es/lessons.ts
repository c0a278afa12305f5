import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const lessons: Catalogue['lessons'] = {
  title: 'Lecciones',
  intro: 'Aprende a sumar a lo grande en pocas jugadas. Es solo práctica: prueba lo que quieras.',
  place: (place, count) => `Lección ${place} de ${count}`,
  progress: (done, count) => `${done} de ${count} hechas`,
  done: 'Hecha',
  decline: 'No ofrecer más lecciones',
  declined: 'Las lecciones te esperan aquí, cuando quieras.',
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
    keys: 'Elige una gema con Intro y empújala con las flechas.',
    diagonalKeys: (keys) => `Elige una gema con Intro y empújala en diagonal con ${keys}.`,
    pad: 'Elige una gema con A y empújala con la cruceta o el stick.',
  },
  taste: {
    title: 'Tus primeras jugadas',
    steps: [
      'Sigue la mano: alinea tres iguales.',
      '¡Muy bien! Cuatro en fila crean algo especial.',
      '¡Un rayo! Combínalo y mira…',
    ],
    forgiven: '¡Esa también vale! Pero sigue la mano y serán cuatro.',
    cheer: '¡Lo lograste!',
    moral:
      'Una jugada, y una combinación tras otra: eso es una cadena. Ya puedes ganar tus primeras estrellas.',
    onward: 'Al nivel 1',
  },
  each: {
    diagonal: {
      title: 'Diagonales',
      steps: ['Alinea tres rubíes. Hace falta un cambio en diagonal.'],
      missed: 'Hay dos rubíes juntos. Llévales un tercero en diagonal.',
      moral: 'En Gem Match también puedes cambiar en diagonal. ¡Tienes el doble de opciones!',
    },
    line: {
      title: 'El rayo',
      steps: [
        'Alinea cuatro zafiros para crear un rayo.',
        'Ahora combina el rayo con otros dos zafiros.',
      ],
      missed: 'Primero alinea cuatro para crear el rayo. Luego úsalo en una combinación.',
      moral:
        'En horizontal, el rayo elimina su fila; en vertical, su columna. ¡Busca primero cuatro!',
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
        'Un comodín elimina todas las gemas del color con que lo combines. ¡Elige el que más veas!',
    },
    pair: {
      title: 'Una pareja',
      steps: ['Cambia el rayo por la bomba. No hace falta que combinen.'],
      missed: 'Las dos gemas especiales del centro se pueden cambiar, sean del color que sean.',
      moral:
        'Dos especiales estallan juntas, y mucho más fuerte. Guarda una hasta que tenga otra al lado.',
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
        '¡No esperes a que caigan! En una partida tienes como medio segundo: busca pronto la siguiente jugada.',
    },
    colour: {
      title: 'Guarda un color',
      steps: [
        'Elimina los otros colores hasta que los doce rubíes se toquen. Luego quítalos de una vez.',
      ],
      missed: 'Ya no puedes quitar los doce de una vez. Deja los rubíes hasta que se toquen todos.',
      moral:
        'Tres grupos de cuatro dan 12, ¡pero uno de doce da 100! Deja para el final el color que más haya.',
    },
    duel: {
      title: 'Mira más allá',
      steps: [
        'Último cambio, y vas perdiendo. Las gemas pequeñas van a caer. ¿Qué cambio marcado gana?',
      ],
      missed: 'Esas gemas cayeron sin combinar. Busca tres de un color encima de cada cambio.',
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
            'Le dejaste una combinación mayor que la tuya. Combina tres rubíes y deja separados los demás.',
          moral: 'Sumaste 30 y solo dejaste 30. Antes de cambiar, mira lo que dejas.',
        },
        {
          steps: [
            'Casi todos los turnos son de dos cambios. Ahora la bomba es tuya: créala.',
            'Hazla estallar antes que el rival.',
          ],
          missed:
            'Así no lo alcanzas. Forma la L de cinco rubíes y combina la bomba con otros dos.',
          moral: 'Usa el primer cambio para preparar el segundo. Y déjale poco.',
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
    'Cambia una gema por una de sus ocho vecinas para alinear tres o más. Se queda ahí aunque no combine.',
  swapToMatch:
    'Cambia dos gemas en horizontal o vertical para alinear tres o más. Si no combinan, vuelven.',
  points: (points, most) =>
    `Cada gema da ${points} × el combo, que sube si las gemas combinan al caer, hasta ×${most}.`,
  carry: 'Combina mientras caen las gemas para seguir la cadena.',
  wait: 'Los cambios esperan a que todo caiga: cada cadena empieza en ×1.',
  timed: (time) => `Tienes ${time} en el reloj.`,
  limited: (moves) => `La partida acaba tras ${moves} cambios.`,
  untimed: 'No hay reloj: la partida sigue hasta que la termines.',
  finale: 'Al final estallan las especiales que queden.',
  colours: (first, last) => `Mientras juegas llegan más colores, de ${first} a ${last}.`,
  pair: 'Cambia dos especiales cualesquiera entre sí y la explosión será mucho mayor.',
  noSpecials: 'En esta partida no salen gemas especiales.',
  pick: 'Elige dos o más gemas de un color que se toquen por los lados. Las de arriba caen y no llegan nuevas.',
  groupPoints: 'Guarda un color: 3 gemas dan 1 punto, ¡pero 10 dan 64! Es (gemas\u00a0−\u00a02)².',
  columnsClose: 'Cuando una columna se vacía, las de su derecha se arriman.',
  columnsStay: 'Una columna vacía queda como un hueco que ningún grupo cruza.',
  lastGroup: (bonus) =>
    `La partida acaba cuando no quedan grupos. Vaciar el tablero suma ${format.number(bonus)}.`,
  clearable: 'Este tablero se puede vaciar.',
  maybeClearable: 'Puede que este no se pueda vaciar.',
}

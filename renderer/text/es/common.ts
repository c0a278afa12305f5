import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const common: Catalogue['common'] = {
  back: 'Volver',
  cancel: 'Cancelar',
  close: 'Cerrar',
  ok: 'Aceptar',
  menu: 'Menú',
  mute: 'Silenciar',
  fullscreen: 'Pantalla completa',
  score: 'Puntos',
  best: 'Récord',
  anonymous: 'Anónimo',
  assisted: 'Con ayuda',
  watch: 'Ver',
  review: 'Análisis',
  copied: 'Copiado.',
}

const how = {
  pointer: 'Arrastra o haz clic en las dos.',
  keys: 'Elige una con Intro y pulsa una flecha.',
  pad: 'Elige una con A y empújala.',
}

export const modes: Catalogue['modes'] = {
  gemmatch: {
    title: 'Gem Match',
    rule: 'Cambia a tu gusto, combine o no.',
    tip: 'Cambia gemas vecinas y alinea tres. ¡También en diagonal, combinen o no!',
    about:
      'Cambia una gema por cualquiera de sus ocho vecinas. Se queda ahí aunque no combine: así preparas grandes cadenas. Tienes dos minutos, y llegan tres colores nuevos.',
  },
  blitz: {
    title: 'Blitz',
    rule: 'Junta tres contrarreloj.',
    tip: 'Cambia dos gemas vecinas para alinear tres o más.',
    how,
    about:
      'Cambia gemas en horizontal o en vertical para alinear tres o más. Tienes un minuto. Sigue jugando mientras caen: a más cadena, más puntos.',
  },
  collapse: {
    title: 'Collapse',
    rule: 'Elimina grupos. Los grandes dan más.',
    tip: `Elige dos o más de un color que se toquen. ¡Vacía el tablero y gana ${format.number(1000)} más!`,
    about: `Elige gemas de un color que se toquen: 3 dan 1 punto, ¡pero 10 dan 64! Vaciar el tablero da ${format.number(1000)} más. Sin reloj: supera el par, la marca del ordenador.`,
  },
  classic: {
    title: 'Clásico',
    rule: 'Sin reloj. No te quedes sin jugadas.',
    tip: 'Alinea tres o más. Sin prisa: la partida acaba cuando te quedas sin jugadas.',
    how,
    about:
      'Alinea tres, sin reloj, hasta quedarte sin jugadas. Llena la barra para pasar de fase y las gemas valdrán más. Cuanto más avanzas, menos jugadas hay.',
  },
  zen: {
    title: 'Zen',
    rule: 'Sin reloj ni final. Solo gemas.',
    tip: 'Alinea tres o más. Siempre hay una jugada, y la partida te espera.',
    how,
    about:
      'Alinea tres, sin reloj ni final. Siempre hay jugada y no puedes perder. Cada fase trae otro paisaje y otra música.',
  },
  duel: {
    title: 'Duelo',
    rule: 'Un tablero para dos.',
    tip: 'Las gemas pequeñas van a caer. En tu turno, cambia las grandes.',
    how,
    about:
      'Túrnate con tu rival en un mismo tablero. Ves qué gemas van a caer, así que piensa antes de mover y ojo con lo que le dejas. Sube una escalera de ocho bots o juega con un amigo.',
  },
}

export const board: Catalogue['board'] = {
  name: 'Tablero',
  empty: 'vacía',
  colours: {
    1: 'rubí',
    2: 'zafiro',
    3: 'esmeralda',
    4: 'topacio',
    5: 'amatista',
    6: 'ámbar',
    7: 'perla',
  },
  specials: { line: 'rayo', bomb: 'bomba', wild: 'comodín' },
}

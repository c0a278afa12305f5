import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const map: Catalogue['map'] = {
  toWake: (stars, waking) =>
    `${format.plural(stars, { one: '# estrella más', other: '# estrellas más' })} y ${waking}.`,
  woke: (waking) => `¡Mira, ${waking}!`,
  awake: '¡Aquí todo está despierto!',
  alsoHere: (names) => `También aquí: ${names}`,
  wakings: {
    lamps: 'se encienden los faroles',
    blossom: 'florecen los árboles',
    firs: 'brillan los abetos',
    embers: 'florecen los árboles de fuego',
    desert: 'florece el desierto',
    mill: 'gira el molino',
    boats: 'llegan los barcos',
    whale: 'llegan las ballenas',
    snowmen: 'bailan los muñecos de nieve',
    penguins: 'patinan los pingüinos',
    mine: 'ruedan las vagonetas',
    fireworks: 'hay fuegos artificiales',
    dragons: 'llegan los dragones',
    aqueduct: 'el acueducto lleva agua',
    camels: 'llegan los camellos',
    owls: 'despiertan los búhos',
    comets: 'caen estrellas fugaces',
    balloons: 'despegan los globos',
    butterflies: 'salen las mariposas',
    deer: 'vuelven los ciervos',
    geode: 'se abre la Gran Geoda',
    palace: 'se alza el palacio de hielo',
    volcano: 'despierta el volcán',
    pyramid: 'renace la pirámide',
    observatory: 'abre el observatorio',
    heart: 'reverdece el gran árbol',
    castle: 'renace el castillo',
  },
}

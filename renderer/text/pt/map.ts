import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const map: Catalogue['map'] = {
  toWake: (stars, waking) =>
    `${format.plural(stars, { one: 'Mais # estrela', other: 'Mais # estrelas' })} e ${waking}.`,
  woke: (waking) => `Olha, ${waking}!`,
  awake: 'Tudo aqui acordou!',
  alsoHere: (names) => `Também aqui: ${names}`,
  wakings: {
    lamps: 'as lanternas se acendem',
    blossom: 'as árvores florescem',
    firs: 'os pinheiros brilham',
    embers: 'as árvores de fogo florescem',
    desert: 'o deserto floresce',
    mill: 'o moinho gira',
    boats: 'os barcos chegam',
    whale: 'as baleias aparecem',
    snowmen: 'os bonecos de neve acordam',
    penguins: 'os pinguins patinam',
    mine: 'os vagões da mina andam',
    fireworks: 'os fogos sobem ao céu',
    dragons: 'os dragões chegam',
    aqueduct: 'o aqueduto traz água',
    camels: 'os camelos chegam',
    owls: 'as corujas acordam',
    comets: 'surgem estrelas cadentes',
    balloons: 'os balões sobem',
    butterflies: 'as borboletas aparecem',
    deer: 'os cervos voltam',
    geode: 'o Grande Geodo se abre',
    palace: 'o palácio de gelo se ergue',
    volcano: 'o vulcão acorda',
    pyramid: 'a pirâmide renasce',
    observatory: 'o observatório abre',
    heart: 'a grande árvore fica verde',
    castle: 'o castelo renasce',
  },
}

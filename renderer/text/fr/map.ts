import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const map: Catalogue['map'] = {
  toWake: (stars, waking) =>
    `${format.plural(stars, { one: 'Encore # étoile', other: 'Encore # étoiles' })}, et ${waking}.`,
  woke: (waking) => `Oh, ${waking} !`,
  awake: 'Ici, tout est réveillé !',
  alsoHere: (names) => `Aussi ici : ${names}`,
  wakings: {
    lamps: 'les lampes s’allument',
    blossom: 'les arbres fleurissent',
    firs: 'les sapins scintillent',
    embers: 'les arbres de feu fleurissent',
    desert: 'le désert fleurit',
    mill: 'le moulin tourne',
    boats: 'les bateaux arrivent',
    whale: 'les baleines arrivent',
    snowmen: 'les bonshommes de neige dansent',
    penguins: 'les manchots patinent',
    mine: 'les wagonnets roulent',
    fireworks: 'le feu d’artifice éclate',
    dragons: 'les dragons arrivent',
    aqueduct: 'l’aqueduc coule',
    camels: 'les chameaux arrivent',
    owls: 'les hiboux se réveillent',
    comets: 'les étoiles filent',
    balloons: 'les ballons s’envolent',
    butterflies: 'les papillons sortent',
    deer: 'les cerfs reviennent',
    geode: 'la Grande Géode s’ouvre',
    palace: 'le palais de glace se dresse',
    volcano: 'le volcan se réveille',
    pyramid: 'la pyramide renaît',
    observatory: 'l’observatoire ouvre',
    heart: 'le grand arbre reverdit',
    castle: 'le château renaît',
  },
}

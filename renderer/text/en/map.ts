import { format } from './format.ts'

export const map = {
  toWake: (stars: number, waking: string): string =>
    `${format.plural(stars, { one: '# more star', other: '# more stars' })}, and ${waking}.`,
  woke: (waking: string): string => `Look, ${waking}!`,
  awake: 'Everything here is awake!',
  alsoHere: (names: string): string => `Also here: ${names}`,
  /** Each finishes the sentence of `toWake`, and that of `woke`. */
  wakings: {
    lamps: 'the lamps light up',
    blossom: 'the trees blossom',
    firs: 'the fir trees twinkle',
    embers: 'the fire trees bloom',
    desert: 'the desert blooms',
    mill: 'the mill turns',
    boats: 'the boats sail in',
    whale: 'the whales visit',
    snowmen: 'the snowmen wake up',
    penguins: 'the penguins go skating',
    mine: 'the mine carts roll',
    fireworks: 'the fireworks go up',
    dragons: 'the dragons fly in',
    aqueduct: 'the aqueduct flows',
    camels: 'the camels arrive',
    owls: 'the owls wake up',
    comets: 'shooting stars fall',
    balloons: 'the balloons take off',
    butterflies: 'the butterflies come out',
    deer: 'the deer come home',
    geode: 'the Great Geode opens',
    palace: 'the ice palace rises',
    volcano: 'the volcano wakes up',
    pyramid: 'the pyramid is rebuilt',
    observatory: 'the observatory opens',
    heart: 'the great tree turns green',
    castle: 'the castle is rebuilt',
  },
}

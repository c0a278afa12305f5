import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const map: Catalogue['map'] = {
  toWake: (stars, waking) =>
    `${format.plural(stars, { one: 'Noch # Stern', other: 'Noch # Sterne' })}, und ${waking}.`,
  woke: (waking) => `Schau, ${waking}!`,
  awake: 'Hier ist alles erwacht!',
  alsoHere: (names) => `Auch hier: ${names}`,
  wakings: {
    lamps: 'die Lampen gehen an',
    blossom: 'die Bäume blühen',
    firs: 'die Tannen funkeln',
    embers: 'die Feuerbäume blühen',
    desert: 'die Wüste blüht',
    mill: 'die Mühle dreht sich',
    boats: 'die Boote kommen',
    whale: 'die Wale tauchen auf',
    snowmen: 'die Schneemänner erwachen',
    penguins: 'die Pinguine laufen Schlittschuh',
    mine: 'die Loren rollen',
    fireworks: 'das Feuerwerk beginnt',
    dragons: 'die Drachen kommen',
    aqueduct: 'das Aquädukt führt Wasser',
    camels: 'die Kamele kommen',
    owls: 'die Eulen erwachen',
    comets: 'Sternschnuppen fallen',
    balloons: 'die Ballons steigen auf',
    butterflies: 'die Falter fliegen',
    deer: 'die Hirsche kehren heim',
    geode: 'die große Druse öffnet sich',
    palace: 'der Eispalast erstrahlt',
    volcano: 'der Vulkan erwacht',
    pyramid: 'die Pyramide steht wieder',
    observatory: 'die Sternwarte öffnet',
    heart: 'der große Baum wird grün',
    castle: 'das Schloss steht wieder',
  },
}

import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const madeLevels: Catalogue['madeLevels'] = {
  daily: 'Tageslevel',
  rule: 'Dein bester Versuch zählt.',
  week: 'Am Montag ist das Level am leichtesten, am Sonntag am schwersten.',
  tries: (count) => format.plural(count, { one: '# Versuch', other: '# Versuche' }),

  beyond: 'Hinter der Krone',
  beyondHelp: 'Der Weg geht weiter, mit immer neuen Leveln.',
  goOn: 'Weiterziehen',
  stars: (count) => format.plural(count, { one: '# Stern', other: '# Sterne' }),
  earlier: 'Frühere Level',
  later: 'Spätere Level',
  farBack: (count) => `${format.number(count)} Level zurück`,
  farOn: (count) => `${format.number(count)} Level weiter`,

  notOpen: (title) =>
    `${title} ist für dich noch nicht offen, also zählt dieses Spiel als zugeschicktes Level.`,
  notTheOne: (title) =>
    `Das ist nicht das echte „${title}“, also zählt es als zugeschicktes Level.`,
}

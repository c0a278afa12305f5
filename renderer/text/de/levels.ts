import { COLOUR_NAMES } from 'gemfall-core/internal/board'
import { LEVEL_EXAMPLES, LEVEL_FIELDS, type LevelProblem } from 'gemfall-core/internal/formats'
import type { NameWords } from 'gemfall-core/internal/workshop'
import type { Catalogue } from '../en/index.ts'
import { translatedName } from '../generated-names.ts'
import { format } from './format.ts'
import { levelCodes } from './level-codes.ts'

const GENERATED: NameWords = {
  shapes: {
    Garden: 'Garten',
    Heart: 'Herz',
    Gate: 'Tor',
    Jewel: 'Juwel',
    Hourglass: 'Sanduhr',
    Shield: 'Schild',
    Castle: 'Burg',
    Stair: 'Treppe',
    Well: 'Brunnen',
    Mountain: 'Berg',
    Butterfly: 'Falter',
    Cup: 'Kelch',
    Dome: 'Kuppel',
    Compass: 'Kompass',
    Bridge: 'Brücke',
    Tree: 'Baum',
    Window: 'Fenster',
    Moon: 'Mond',
    Crown: 'Krone',
  },
  stuffs: {
    Ice: 'aus Eis',
    Snow: 'aus Schnee',
    Stone: 'aus Stein',
    Granite: 'aus Granit',
    Gold: 'aus Gold',
    Silver: 'aus Silber',
    Iron: 'aus Eisen',
    Steel: 'aus Stahl',
    Moss: 'aus Moos',
    Ivy: 'aus Efeu',
  },
}

/** By the English name, so that a stored game keeps its level's name wherever that moves. */
const NAMES = new Map([
  ['First Light', 'Erstes Licht'],
  ['Four in a Row', 'Vier in einer Reihe'],
  ['Round the Corner', 'Um die Ecke'],
  ['Wild at Heart', 'Herz-Joker'],
  ['Better Together', 'Zusammen stärker'],
  ['Mind the Gap', 'Mut zur Lücke'],
  ['Stepping Stones', 'Trittsteine'],
  ['Hourglass', 'Sanduhr'],
  ['Twin Caves', 'Zwillingshöhlen'],
  ['The Great Geode', 'Die große Druse'],
  ['First Frost', 'Erster Frost'],
  ['Snowflake', 'Schneeflocke'],
  ['Thick Ice', 'Dickes Eis'],
  ['Icicles', 'Eiszapfen'],
  ['Cold Corners', 'Kalte Ecken'],
  ['Skating Pond', 'Eisweiher'],
  ['Frozen River', 'Gefrorener Fluss'],
  ['Igloo', 'Iglu'],
  ['Ice Floes', 'Eisschollen'],
  ['The Glacier', 'Der Gletscher'],
  ['Loose Stones', 'Lose Steine'],
  ['The Wall', 'Die Mauer'],
  ['Hard as Granite', 'Hart wie Granit'],
  ['Quarry', 'Steinbruch'],
  ['Avalanche', 'Steinlawine'],
  ['Fireworks', 'Feuerwerk'],
  ['Permafrost', 'Dauerfrost'],
  ['Pillars', 'Pfeiler'],
  ['Crater', 'Krater'],
  ['The Volcano', 'Der Vulkan'],
  ['Buried Treasure', 'Vergrabener Schatz'],
  ['Three Urns', 'Drei Urnen'],
  ['Temple Steps', 'Tempelstufen'],
  ['The Dig', 'Die Grabung'],
  ['Aqueduct', 'Aquädukt'],
  ['Gold Rush', 'Goldrausch'],
  ['Frozen Vault', 'Eisgewölbe'],
  ['Two Storeys', 'Zwei Stockwerke'],
  ['Sunken Columns', 'Versunkene Säulen'],
  ['The Pyramid', 'Die Pyramide'],
  ['Lock and Key', 'Schloss und Riegel'],
  ['The Fence', 'Der Zaun'],
  ['Birdcage', 'Vogelbauer'],
  ['Constellation', 'Sternbild'],
  ['Portcullis', 'Fallgitter'],
  ['Shooting Stars', 'Sternschnuppen'],
  ['Crescent Moon', 'Mondsichel'],
  ['Chequers', 'Schachbrett'],
  ['Rock and Chain', 'Fels und Kette'],
  ['The Observatory', 'Die Sternwarte'],
  ['Green Shoots', 'Junge Triebe'],
  ['Creeping Ivy', 'Rankender Efeu'],
  ['Fairy Ring', 'Feenring'],
  ['Mossy Stones', 'Bemooste Steine'],
  ['Undergrowth', 'Unterholz'],
  ['Spring Clean', 'Frühjahrsputz'],
  ['Lost Garden', 'Verlorener Garten'],
  ['Greenhouse', 'Gewächshaus'],
  ['The Old Oak', 'Die alte Eiche'],
  ['Heart of the Forest', 'Herz des Waldes'],
])

const things = {
  frost: 'Frost',
  rock: 'Fels',
  relic: 'Relikte',
  cage: 'Käfige',
  moss: 'Moos',
  pair: 'Paare',
  score: 'Punkte',
}

const moves = (count: number): string => format.plural(count, { one: '# Zug', other: '# Züge' })

function cause(problem: LevelProblem): string {
  switch (problem.cause) {
    case 'code':
      return levelCodes.faults[problem.fault]
    case 'code-mistake':
      return `${levelCodes.mistake} ${cause(problem.mistake)}`
    case 'not-a-level':
      return 'Das ist kein Level.'
    case 'too-large':
      return `Ein Level darf höchstens ${problem.kilobytes} kB groß sein.`
    case 'missing':
      return `Dem Level fehlt eine Zeile wie „${LEVEL_EXAMPLES[problem.field]}“.`
    case 'picture-only':
      return `Dem Level fehlen Züge und Ziele. Ergänze Zeilen wie „${LEVEL_EXAMPLES.moves}“ und „${LEVEL_EXAMPLES.goals}“.`
    case 'no-board':
      return 'Dem Level fehlt das Bild des Bretts.'
    case 'second-board':
      return 'Hier beginnt ein zweites Brett. Lass die Reihen beisammen.'
    case 'numbered':
      return 'Zeilen- oder Spaltennummern würden als Steine gelesen. Lass sie weg.'
    case 'too-wide':
      return `Ein Level hat höchstens ${problem.limit} Spalten.`
    case 'too-tall':
      return `Ein Level hat höchstens ${problem.limit} Reihen.`
    case 'ragged':
      return `Diese Reihe hat die Länge ${problem.cells}, die anderen ${problem.expected}.`
    case 'bad-cell':
      return `„${problem.text}“ ist kein Feld. Nimm . - f ff r rr v c m oder einen Stein von 1 bis 7.`
    case 'empty-cell':
      return 'Ein Feld ist leer. Schreib . für einen Stein oder - für ein Loch.'
    case 'unknown-line':
      return `„${problem.text}“ gehört nicht zu ${LEVEL_FIELDS.join(', ')}. Ein Kommentar beginnt mit #.`
    case 'repeated':
      return `„${problem.field}“ steht zweimal da.`
    case 'bad-number':
      return `„${problem.field}“ muss eine ganze Zahl von ${problem.min} bis ${problem.max} sein.`
    case 'bad-stars':
      return 'Sterne sind zwei Zahlen, die kleinere zuerst: übrige Züge wie „stars: 2 and 5 moves to spare“ oder Punkte wie „stars: 4000 6000“.'
    case 'bad-goal':
      return `„${problem.text}“ ist kein Ziel wie ${LEVEL_EXAMPLES.goal}.`
    case 'repeated-goal':
      return `„${problem.text}“ wiederholt ein Ziel.`
    case 'too-many-goals':
      return `Ein Level hat höchstens ${problem.limit} Ziele.`
    case 'goal-too-high':
      return `„${problem.text}“ ist in so wenigen Zügen nicht zu schaffen.`
    case 'colour-not-in-play':
      return `„${COLOUR_NAMES[problem.colour - 1]}“ ist Farbe ${problem.colour}, aber nur ${problem.colours} sind im Spiel.`
    case 'none-on-board':
      return `Das Ziel „${things[problem.obstacle]}“ ist unerreichbar: Davon ist nichts auf dem Brett.`
    case 'wrong-count':
      return `Das Ziel „${things[problem.obstacle]}“ gilt für alles auf dem Brett, also ${problem.count}. Lass die Zahl weg.`
    case 'out-of-reach':
      return `Das Ziel „${things[problem.obstacle]}“ ist unerreichbar: Kein Treffer und keine Explosion räumt Feld ${problem.place}.`
    case 'no-room':
      return 'Das Ziel ist unerreichbar: Für so einen Spezialstein ist auf dem Brett kein Platz.'
    case 'ready-run':
      return `Der Stein in Feld ${problem.place} liegt schon vor dem ersten Zug in einer Reihe.`
    case 'relic-arrived':
      return `Das Relikt in Feld ${problem.place} ist schon unten.`
    case 'no-move':
      return 'Das Brett lässt keinen ersten Zug zu.'
  }
}

export const levels: Catalogue['levels'] = {
  name: ({ name, number }) => (number && NAMES.get(name)) || translatedName(name, GENERATED),
  problem: (problem) => ('line' in problem ? `Zeile ${problem.line}: ` : '') + cause(problem),
  things,
  reasons: (goal, count, instead) => ({
    wins: 'Er gewinnt das Level.',
    more: `Er bringt mehr für das Ziel „${goal}“: ${count} statt ${instead}.`,
    lowers: `Er bringt die Relikte tiefer: um ${count} statt ${instead}.`,
    opens: `Er räumt mehr aus dem Weg (${goal}): ${count} statt ${instead}.`,
    'cuts-moss': 'Er trifft Moos, also wächst keines nach.',
    prepares: `Er bereitet einen besseren Tausch für das Ziel „${goal}“ vor.`,
    serves: `Auf Dauer bringt er mehr für das Ziel „${goal}“.`,
    stirs: `Er gibt den neuen Steinen mehr Chancen, das Ziel „${goal}“ zu erreichen.`,
  }),
  measure: {
    about:
      'Der Wert zeigt, wie sehr ein Tausch deinen Zielen hilft, jetzt und später: 100 ist etwa ein nützlicher Zug. Glück mit neuen Steinen zählt nicht.',
    lost: (count) => `Etwa ${moves(count)} verloren`,
    misses: (count) => `Dieser Tausch kostet etwa ${moves(count)}.`,
  },
}

import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const lessons: Catalogue['lessons'] = {
  title: 'Lektionen',
  intro:
    'Je ein paar Züge dazu, was über deine Punkte entscheidet. Nichts wird gewertet, also probiere ruhig aus.',
  place: (place, count) => `Lektion ${place} von ${count}`,
  progress: (done, count) => `${done} von ${count} geschafft`,
  done: 'Geschafft',
  offer: 'Punkten lernen',
  offerAfterGame: 'Mehr Punkte mit einer kurzen Lektion:',
  decline: 'Lektionen nicht mehr anbieten',
  declined: 'Die Lektionen findest du weiter unten im Menü.',
  skip: 'Auslassen',
  next: 'Nächste Lektion',
  again: 'Noch einmal',
  fullSpeed: 'In vollem Tempo',
  slowly: 'In Zeitlupe',
  play: (mode) => `${mode} spielen`,
  passed: 'Genau so!',
  missed: 'Nicht ganz',
  held: 'Die Steine warten auf dich',
  tooLate:
    'Die Steine sind gelandet, die Kette ist gerissen. Suche deine Treffer, bevor du anfängst.',
  ways: {
    pointer: 'Ziehe einen Stein auf seinen Nachbarn oder klicke beide an.',
    keys: 'Wähle einen Stein mit der Leertaste und schiebe ihn mit den Pfeilen.',
    diagonalKeys: (keys) =>
      `Wähle einen Stein mit der Leertaste und schiebe ihn mit ${keys} diagonal.`,
    pad: 'Wähle einen Stein mit A und schiebe ihn mit Kreuz oder Stick.',
  },
  each: {
    diagonal: {
      title: 'Diagonalen',
      steps: ['Reihe drei Rubine auf. Dazu musst du über Eck tauschen.'],
      missed: 'Zwei Rubine liegen nebeneinander. Ein dritter berührt das Feld daneben über Eck.',
      moral: 'In Gem Match hat ein Stein acht Nachbarn: doppelt so viele Züge wie gewohnt.',
    },
    line: {
      title: 'Der Strahl',
      steps: [
        'Reihe vier Saphire auf, dann entsteht ein Strahl.',
        'Bringe den Strahl jetzt mit zwei Saphiren in eine Reihe.',
      ],
      missed: 'Erst ein Vierer für den Strahl, dann ein Treffer, in dem er liegt.',
      moral:
        'Ein Strahl räumt die Reihe oder Spalte seines Treffers ab. Suche erst Vierer, dann Dreier.',
    },
    bomb: {
      title: 'Die Bombe',
      steps: [
        'Bilde ein L aus fünf Rubinen, dann entsteht eine Bombe.',
        'Bringe die Bombe jetzt mit zwei Rubinen in eine Reihe.',
      ],
      missed:
        'Ein Rubin kann Reihe und Spalte zugleich vollenden. Dann braucht die Bombe einen eigenen Treffer.',
      moral:
        'Eine Bombe räumt alles rund um ihren Treffer ab. Sie entsteht aus einem L, T oder Kreuz.',
    },
    wild: {
      title: 'Der Joker',
      steps: [
        'Reihe fünf Smaragde auf, dann entsteht ein Joker.',
        'Der Joker gilt als jede Farbe. Tausche so, dass er in einem Dreier liegt.',
      ],
      missed:
        'Schließe die Lücke zwischen den Smaragdpaaren. Dann braucht der Joker zwei gleiche Steine in seiner Reihe.',
      moral: 'Ein Joker räumt alle Steine der Farbe seines Treffers ab. Nimm die häufigste Farbe.',
    },
    pair: {
      title: 'Ein Paar',
      steps: ['Tausche Strahl und Bombe miteinander. Sie brauchen keinen Treffer.'],
      missed: 'Die zwei Spezialsteine in der Mitte lassen sich tauschen, egal in welcher Farbe.',
      moral:
        'Zwei Spezialsteine zünden gemeinsam und räumen viel mehr ab als einzeln. Hebe einen auf, bis er einen Nachbarn hat.',
    },
    chain: {
      title: 'Die Kette halten',
      steps: [
        'Vier Treffer liegen bereit. Mache einen, und den nächsten, während die Steine noch fallen.',
        'Die Steine fallen: Ein Treffer zählt jetzt ×2.',
        'Noch einmal, für ×3.',
        'Und noch einer, für ×4.',
      ],
      missed: 'Danach blieb kein Treffer für die Kette. Arbeite dich von einer Seite zur anderen.',
      moral:
        'Warte nie auf das Brett. Im Spiel bleibt etwa eine halbe Sekunde: Suche den nächsten Treffer schon vorher.',
    },
    colour: {
      title: 'Eine Farbe sparen',
      steps: [
        'Räume die anderen Farben ab, bis sich alle zwölf Rubine berühren. Nimm sie dann auf einmal.',
      ],
      missed:
        'Die zwölf kommen nicht mehr zusammen. Lass alle Rubine liegen, bis sie eine Gruppe sind.',
      moral:
        'Drei Vierergruppen bringen 12, eine Zwölfergruppe 100. Wähle die häufigste Farbe und nimm sie zuletzt.',
    },
    duel: {
      title: 'Vorausschauen',
      steps: [
        'Dein letzter Zug, und du liegst hinten. Die kleinen Steine fallen nach. Welcher markierte Zug gewinnt?',
      ],
      missed: 'Diese Steine fielen ohne Treffer. Schau über jeden Zug: Wo warten drei einer Farbe?',
      moral:
        'Die drei Rubine fielen in eine Reihe und trafen auch. Im Duell siehst du immer, was fallen wird.',
      sequels: [
        {
          steps: [
            'Jetzt hat die Gegenseite den letzten Zug. Probiere den größten Treffer: fünf Rubine als L.',
          ],
          missed:
            'Das war ein kleinerer Treffer. Ein Rubin kann Reihe und Spalte zugleich vollenden.',
          moral:
            'Du hast 50 geholt, aber eine Bombe hinterlassen. Die Gegenseite hat sie für 150 gezündet.',
        },
        {
          steps: [
            'Noch einmal dasselbe Brett. Finde einen kleinen Treffer, der wenig übrig lässt, und gewinne.',
          ],
          missed:
            'Da blieb ein größerer Treffer als deiner. Nimm drei Rubine so, dass die übrigen getrennt liegen.',
          moral:
            'Du hast 30 geholt und nur 30 übrig gelassen. Schau vor jedem Zug, was du hinterlässt.',
        },
        {
          steps: [
            'Meist hast du zwei Züge nacheinander. Jetzt gehört die Bombe also dir: Bilde sie.',
            'Zünde sie, bevor es die Gegenseite tut.',
          ],
          missed:
            'So holst du nicht auf. Bilde das L aus fünf Rubinen und reihe die Bombe mit zwei weiteren.',
          moral: 'Dein erster Zug bereitet den zweiten vor, und der zweite lässt wenig übrig.',
        },
      ],
    },
  },
  trapped: 'Autsch!',
  goOn: 'Weiter',
  you: 'Du',
  otherSide: 'Gegenseite',
  marked: (cells) => `Markiert: ${cells.join(' mit ')}.`,
  theirSwap: 'Jetzt zieht die Gegenseite…',
  reply: (cells) => `Die Gegenseite tauscht ${cells.join(' mit ')}.`,
  yours: 'Dein Weg',
  untaught: {
    chain: 'Mit Abwarten',
    colour: 'Größte Gruppe zuerst',
  },
}

export const rules: Catalogue['rules'] = {
  title: 'Regeln',
  of: (mode) => `Regeln von ${mode}`,
  swapFreely:
    'Tausche einen Stein mit einem seiner acht Nachbarn und reihe mindestens drei auf. Der Tausch gilt auch ohne Treffer.',
  swapToMatch:
    'Tausche waagerecht oder senkrecht und reihe mindestens drei auf. Ohne Treffer springen die Steine zurück.',
  points: (points, most) =>
    `Jeder Stein bringt ${points} × Kombo. Sie steigt mit jeder Welle einer Kette, bis ×${most}.`,
  carry: 'Tausche, während Steine fallen, dann hält dein Treffer die Kette.',
  wait: 'Getauscht wird erst, wenn alles liegt: Jede Kette beginnt bei ×1.',
  timed: (time) => `Das Spiel endet, wenn die Uhr von ${time} abgelaufen ist.`,
  limited: (moves) => `Das Spiel endet nach ${moves} Zügen.`,
  untimed: 'Es läuft keine Uhr: Das Spiel geht weiter, bis du es beendest.',
  finale: 'Dann zünden die übrigen Spezialsteine.',
  colours: (first, last) => `Unterwegs kommen Farben dazu: aus ${first} werden ${last}.`,
  pair: 'Zwei Spezialsteine lassen sich immer tauschen und räumen dann viel mehr ab.',
  noSpecials: 'In diesem Spiel entstehen keine Spezialsteine.',
  pick: 'Wähle mindestens zwei gleiche Steine, die Seite an Seite liegen. Was darüber liegt, fällt; neue kommen nicht.',
  groupPoints:
    'n Steine bringen (n\u00a0−\u00a02)². Spare also eine Farbe und nimm sie auf einmal.',
  columnsClose: 'Wird eine Spalte leer, rücken die rechts davon nach.',
  columnsStay: 'Eine leere Spalte bleibt als Lücke, über die keine Gruppe reicht.',
  lastGroup: (bonus) =>
    `Das Spiel endet, wenn keine Gruppe übrig ist. Ein leeres Brett bringt ${format.number(bonus)} extra.`,
  clearable: 'Dieses Brett lässt sich leeren.',
  maybeClearable: 'Dieses lässt sich vielleicht nicht leeren.',
}

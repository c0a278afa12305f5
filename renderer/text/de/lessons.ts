import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const lessons: Catalogue['lessons'] = {
  title: 'Lektionen',
  intro:
    'Lerne in ein paar Zügen, wie du viele Punkte holst. Hier übst du nur, also probier alles aus.',
  place: (place, count) => `Lektion ${place} von ${count}`,
  progress: (done, count) => `${done} von ${count} geschafft`,
  done: 'Geschafft',
  decline: 'Lektionen nicht mehr anbieten',
  declined: 'Die Lektionen warten hier bei den Rätseln auf dich.',
  skip: 'Auslassen',
  next: 'Nächste Lektion',
  again: 'Nochmal',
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
    keys: 'Wähle einen Stein mit Enter und schiebe ihn mit den Pfeilen.',
    diagonalKeys: (keys) => `Wähle einen Stein mit Enter und schiebe ihn mit ${keys} diagonal.`,
    pad: 'Wähle einen Stein mit A und schiebe ihn mit Kreuz oder Stick.',
  },
  taste: {
    title: 'Deine ersten Züge',
    steps: [
      'Folge der Hand: Bring drei Gleiche in eine Reihe.',
      'Schön! Vier in einer Reihe ergeben etwas Besonderes.',
      'Ein Strahl! Bring ihn in eine Reihe und schau …',
    ],
    forgiven: 'Das passt auch! Aber folge der Hand, dann werden es vier.',
    cheer: 'Geschafft!',
    moral:
      'Ein Zug, und Treffer folgt auf Treffer: Das ist eine Kette. Jetzt hol dir deine ersten Sterne.',
    onward: 'Auf zu Level 1',
  },
  each: {
    diagonal: {
      title: 'Diagonalen',
      steps: ['Bring drei Rubine in eine Reihe. Tausche dazu diagonal.'],
      missed: 'Such die zwei Rubine nebeneinander. Zieh einen dritten diagonal dazu.',
      moral: 'In Gem Match darfst du auch diagonal tauschen. So hast du doppelt so viele Züge!',
    },
    line: {
      title: 'Der Strahl',
      steps: [
        'Bau mit vier Saphiren in einer Reihe einen Strahl.',
        'Bringe den Strahl jetzt mit zwei Saphiren in eine Reihe.',
      ],
      missed: 'Bau erst mit vier in einer Reihe den Strahl. Bring ihn dann in einen Treffer.',
      moral:
        'Waagerecht räumt ein Strahl seine Reihe ab, senkrecht seine Spalte. Such zuerst Vierer!',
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
        'Bau mit fünf Smaragden in einer Reihe einen Joker.',
        'Der Joker gilt als jede Farbe. Tausche so, dass er in einem Dreier liegt.',
      ],
      missed:
        'Schließe die Lücke zwischen den Smaragdpaaren. Dann braucht der Joker zwei gleiche Steine in seiner Reihe.',
      moral: 'Ein Joker räumt alle Steine der Farbe ab, zu der du ihn legst. Nimm die häufigste!',
    },
    pair: {
      title: 'Ein Paar',
      steps: ['Tausche Strahl und Bombe miteinander. Sie brauchen keinen Treffer.'],
      missed: 'Die zwei Spezialsteine in der Mitte lassen sich tauschen, egal in welcher Farbe.',
      moral:
        'Zwei Spezialsteine zünden zusammen, mit viel mehr Wumms. Heb einen auf, bis ein zweiter daneben liegt.',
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
        'Warte nicht, bis die Steine landen! Im Spiel hast du etwa eine halbe Sekunde, also such den nächsten Treffer früh.',
    },
    colour: {
      title: 'Eine Farbe sparen',
      steps: [
        'Räume die anderen Farben ab, bis sich alle zwölf Rubine berühren. Nimm sie dann auf einmal.',
      ],
      missed:
        'Die zwölf kommen nicht mehr zusammen. Lass alle Rubine liegen, bis sie eine Gruppe sind.',
      moral:
        'Drei Vierergruppen bringen 12, eine Zwölfergruppe aber 100! Heb die häufigste Farbe bis zuletzt auf.',
    },
    duel: {
      title: 'Vorausschauen',
      steps: [
        'Dein letzter Zug, und du liegst hinten. Die kleinen Steine fallen nach. Welcher markierte Zug gewinnt?',
      ],
      missed: 'Diese Steine fielen ohne Treffer. Schau über jeden Zug: Wo warten drei einer Farbe?',
      moral:
        'Die drei Rubine fielen in eine Reihe: noch ein Treffer. Im Duell siehst du immer, was gleich fällt.',
      sequels: [
        {
          steps: [
            'Jetzt hat dein Gegner den letzten Zug. Probier den größten Treffer: fünf Rubine als L.',
          ],
          missed:
            'Das war ein kleinerer Treffer. Ein Rubin kann Reihe und Spalte zugleich vollenden.',
          moral:
            'Du hast 50 geholt, aber eine Bombe liegen lassen. Dein Gegner hat sie für 150 gezündet.',
        },
        {
          steps: [
            'Noch einmal dasselbe Brett. Finde einen kleinen Treffer, der wenig übrig lässt, und gewinne.',
          ],
          missed:
            'Da blieb ein größerer Treffer als deiner. Nimm drei Rubine so, dass die übrigen getrennt liegen.',
          moral:
            'Du hast 30 geholt und nur 30 übrig gelassen. Schau vor jedem Zug, was du liegen lässt.',
        },
        {
          steps: [
            'Meist hast du zwei Züge nacheinander. Jetzt gehört die Bombe also dir: Bau sie.',
            'Zünde sie, bevor es dein Gegner tut.',
          ],
          missed:
            'So holst du nicht auf. Bilde das L aus fünf Rubinen und leg die Bombe zu zwei weiteren.',
          moral: 'Bereite mit dem ersten Zug den zweiten vor. Lass dann wenig liegen.',
        },
      ],
    },
  },
  trapped: 'Autsch!',
  goOn: 'Weiter',
  you: 'Du',
  otherSide: 'Gegner',
  marked: (cells) => `Markiert: ${cells.join(' mit ')}.`,
  theirSwap: 'Jetzt zieht dein Gegner…',
  reply: (cells) => `Dein Gegner tauscht ${cells.join(' mit ')}.`,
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
    'Tausche einen Stein mit einem seiner acht Nachbarn: Drei oder mehr in einer Reihe sind ein Treffer. Auch ohne bleibt er dort.',
  swapToMatch:
    'Tausche waagerecht oder senkrecht: Drei oder mehr in einer Reihe sind ein Treffer. Sonst springt der Stein zurück.',
  points: (points, most) =>
    `Jeder Stein bringt ${points} × Kombo. Sie steigt, wenn fallende Steine wieder passen, bis ×${most}.`,
  carry: 'Mach Treffer, während Steine fallen, dann läuft die Kette weiter.',
  wait: 'Du tauschst erst, wenn alles liegt: Jede Kette beginnt bei ×1.',
  timed: (time) => `Du hast ${time} auf der Uhr.`,
  limited: (moves) => `Das Spiel endet nach ${moves} Zügen.`,
  untimed: 'Es läuft keine Uhr: Das Spiel geht weiter, bis du es beendest.',
  finale: 'Am Ende zünden die übrigen Spezialsteine.',
  colours: (first, last) => `Unterwegs kommen Farben dazu: aus ${first} werden ${last}.`,
  pair: 'Zwei Spezialsteine lassen sich immer tauschen und räumen dann viel mehr ab.',
  noSpecials: 'In diesem Spiel entstehen keine Spezialsteine.',
  pick: 'Wähle mindestens zwei gleiche Steine, die Seite an Seite liegen. Was darüber liegt, fällt; neue kommen nicht.',
  groupPoints:
    'Spar eine Farbe auf: 3 Steine bringen 1, aber 10 schon 64! Also (Steine\u00a0−\u00a02)².',
  columnsClose: 'Wird eine Spalte leer, rücken die rechts davon nach.',
  columnsStay: 'Eine leere Spalte bleibt als Lücke, über die keine Gruppe reicht.',
  lastGroup: (bonus) =>
    `Das Spiel endet, wenn keine Gruppe übrig ist. Ein leeres Brett bringt ${format.number(bonus)} extra.`,
  clearable: 'Dieses Brett lässt sich leeren.',
  maybeClearable: 'Dieses lässt sich vielleicht nicht leeren.',
}

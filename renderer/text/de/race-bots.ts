import type { raceBots as english } from '../en/race-bots.ts'

export const raceBots: typeof english = {
  bronze: {
    greeting: [
      'Kling, klong, los geht’s!',
      'Aufgezogen und bereit!',
      'Meine Füße sind frisch geölt!',
    ],
    leads: ['Ich bin vorn? Ich?', 'Das waren meine Beinchen!', 'Schau, ich halte mit!'],
    trails: ['Da saust du hin! Warte!', 'Bist du schnell!', 'Zieh mich mal wieder auf!'],
    yourFeat: ['Da klappern mir die Schrauben!', 'Noch mal! Noch mal!', 'Meine Fühler kribbeln!'],
    ownFeat: ['War ich das?', 'Klingeling-ling!'],
    closing: ['Gleich geschafft! Ticktack!', 'Endspurt! Krabbel, krabbel!'],
    win: ['Gewonnen? Spielen wir noch mal!', 'So ein Glück! Bald hast du mich.'],
    loss: ['Gewonnen! Alle meine Füße klatschen!', 'Ein Hoch auf dich! Das war schön.'],
    draw: ['Gleich viel! Wie Kling und Klong!'],
  },
  silver: {
    greeting: [
      'Mal sehen, was wir finden.',
      'Linsen geputzt. Wollen wir?',
      'Huhu! Ein hübsches Brett.',
    ],
    leads: ['Ich erspähe einen Vorsprung.', 'Eine Feder voraus.', 'Hinsehen lohnt sich.'],
    trails: [
      'Huhu! Du fliegst vorbei.',
      'Du siehst, was ich übersah.',
      'Ich muss genauer hinsehen.',
    ],
    yourFeat: ['Gut gesehen!', 'Was für scharfe Augen!', 'Das kommt in mein Notizbuch.'],
    ownFeat: ['Huhu! Den hab ich gesehen.', 'Der zweite Blick war’s wert!'],
    closing: ['Das Ende ist in Sicht.', 'Jetzt die Augen weit auf.'],
    win: ['Gutes Rennen. Such die großen!', 'Heute ich. Dich merke ich mir.'],
    loss: ['Verdient! Ich hab nicht mal geblinzelt.', 'Du hast Augen wie eine Eule.'],
    draw: ['Unentschieden! Auf Augenhöhe.'],
  },
  gold: {
    greeting: ['Auf die Plätze, fertig, zack!', 'Voll geladen. Los!', 'Fang mich, wenn du kannst!'],
    leads: ['Zisch! Ich komme!', 'Jetzt bin ich mal vorn!', 'Wusch! Hol mich ein!'],
    trails: ['He, starker Spurt!', 'Jetzt ist es ein Rennen!', 'Ich bin dir auf den Fersen!'],
    yourFeat: [
      'Wow, das hat geknistert!',
      'Mir steht das Fell zu Berge!',
      'Das nenn ich einen Funken!',
    ],
    ownFeat: ['Zack, zack, zack!', 'Ha! Überall Funken!'],
    closing: ['Da vorn ist das Ziel!', 'Letzter Sprint! Gib alles!'],
    win: ['Was für ein Lauf! Noch einer?', 'Puh! Durchatmen, dann noch mal!'],
    loss: ['Schlauer als der Fuchs! Klasse!', 'Wie der Blitz! Der Sieg ist deiner.'],
    draw: ['Ein Fotofinish!'],
  },
  diamond: {
    greeting: [
      'Komm, leuchten wir zusammen.',
      'Das Licht ist heute schön.',
      'Ich habe auf dich gehofft.',
    ],
    leads: [
      'Die Flut kommt zu mir.',
      'Ich treibe voraus, vorerst.',
      'Mich trägt ein sanfter Strom.',
    ],
    trails: ['Jetzt strahlst du heller.', 'Ah, die Flut ist mit dir.', 'Nur voran. Ich folge dir.'],
    yourFeat: ['Oh, wie schön.', 'Alle Farben auf einmal!', 'Das werde ich nie vergessen.'],
    ownFeat: ['Sieh, wie das Licht fällt.', 'Erst ein Tropfen, dann Wellen.'],
    closing: ['Das letzte Licht. Atme.', 'Gleich sind wir am Ufer.'],
    win: ['Danke. Dein Licht wird heller.', 'Das war schön. Komm bald wieder.'],
    loss: ['Du überstrahlst mich. Wunderbar.', 'Das schaffen wenige. Sei stolz.'],
    draw: ['Zwei Lichter, gleich hell.'],
  },
}

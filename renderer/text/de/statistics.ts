import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

const games = (count: number): string => format.plural(count, { one: '# Spiel', other: '# Spiele' })

export const statistics: Catalogue['statistics'] = {
  player: 'Name',
  everyone: 'Alle',
  empty: 'Hier ist noch nichts. Spiel eine Runde, dann siehst du, wie es läuft.',
  games: 'Spiele',
  gameCount: games,
  assistedCount: (count) => `${format.number(count)} mit Hilfe`,
  average: 'Schnitt',
  recentAverage: (count, average) => `Letzte ${format.number(count)}: ${format.number(average)}`,
  specialsMade: 'Spezialsteine',
  boardsCleared: 'Abgeräumt',
  shareOfPar: (percent) => `Im Schnitt ${format.percent(percent)} von Par`,
  scoreChart: 'Punkte im Verlauf',
  accuracyChart: 'Präzision im Verlauf',
  trend: 'Trend',
  chartSummary: (count, low, high, from, to) =>
    `${games(count)}, zwischen ${low} und ${high}. Der Trend geht von ${from} auf ${to}.`,
  noAccuracy: 'Die Präzision erscheint hier, sobald ein Spiel analysiert ist.',
  analysing: (left) => `Analysiere ${games(left)}…`,
  achievements: 'Erfolge',
  achievementsHelp:
    'Erfolge bekommst du am Ende eines Spiels. Mit Hilfe nur die für Tagesspiel, Reise und manche fürs Duell. Bretter und Level aus Dateien bringen keine.',
  earnedCount: (earned, total) => `${format.number(earned)} von ${format.number(total)}`,
  locked: 'Gesperrt',
  earnedOn: (date) => `Am ${date}`,
  newAchievements: (count) => format.plural(count, { one: 'Neuer Erfolg', other: 'Neue Erfolge' }),
}

export const achievements: Catalogue['achievements'] = {
  line: { title: 'Viererkette', how: 'Bau mit vier in einer Reihe einen Strahl.' },
  bomb: { title: 'Eckstein', how: 'Bau mit einem L oder T eine Bombe.' },
  wild: { title: 'Gib mir fünf', how: 'Bau mit fünf in einer Reihe einen Joker.' },
  'line+line': {
    title: 'Kreuzfeuer',
    how: 'Tausche zwei Strahlen und räume eine Reihe und eine Spalte ab.',
  },
  'line+bomb': {
    title: 'Breitseite',
    how: 'Tausche Strahl und Bombe und räume drei Reihen und drei Spalten ab.',
  },
  'line+wild': {
    title: 'Lichtshow',
    how: 'Tausche Strahl und Joker: Jeder Stein der Farbe zündet als Strahl.',
  },
  'bomb+bomb': { title: 'Krater', how: 'Tausche zwei Bomben und räume 5×5 Felder ab.' },
  'bomb+wild': {
    title: 'Feuerwerk',
    how: 'Tausche Bombe und Joker: Jeder Stein der Farbe zündet als Bombe.',
  },
  'wild+wild': { title: 'Supernova', how: 'Tausche zwei Joker und räume das ganze Brett ab.' },
  chain5: {
    title: 'Kettenreaktion',
    how: 'Erreiche eine ×5-Kombo. Treffer weit unten lassen mehr Steine fallen.',
  },
  chain10: {
    title: 'Lawine',
    how: 'Erreiche eine ×10-Kombo. Tausche, solange Steine fallen, und die Kette läuft weiter.',
  },
  wave: {
    title: 'Flutwelle',
    how: 'Räume 30 Steine auf einmal ab. Explosionen zünden getroffene Spezialsteine.',
  },
  group20: {
    title: 'Sammelfieber',
    how: 'Räume in Collapse eine 20er-Gruppe ab. Das sind 324 Punkte!',
  },
  group40: {
    title: 'Goldader',
    how: 'Räume in Collapse eine 40er-Gruppe ab. Spare eine Farbe auf und entferne den Rest.',
  },
  emptyBoard: {
    title: 'Reiner Tisch',
    how: `Leere ein Collapse-Brett ab 64 Steinen, für ${format.number(1000)} Extrapunkte.`,
  },
  par: {
    title: 'Auf Augenhöhe',
    how: 'Erreiche Par, die Punkte des Computers, auf einem Collapse-Brett ab 64 Steinen.',
  },
  stage5: { title: 'Zweite Luft', how: 'Erreiche Stufe 5 in Klassik.' },
  stage10: { title: 'Langer Atem', how: 'Erreiche Stufe 10 in Klassik.' },
  stage15: { title: 'Unverwüstlich', how: 'Erreiche Stufe 15 in Klassik.' },
  accuracy75: {
    title: 'Adlerauge',
    how: 'Erreiche 75\u00a0% Präzision in einem Spiel ab 20 Zügen. Die Analyse zeigt, was dir entgangen ist.',
  },
  accuracy90: {
    title: 'Feinschliff',
    how: 'Erreiche 90\u00a0% Präzision in einem Spiel ab 20 Zügen.',
  },
  daily: { title: 'Tagesjuwel', how: 'Spiele ein Tagesspiel, -rätsel oder -level an seinem Tag.' },
  streak3: {
    title: 'Hattrick',
    how: 'Spiele an drei Tagen in Folge ein Tagesspiel, -rätsel oder -level.',
  },
  streak7: {
    title: 'Volle Woche',
    how: 'Spiele an sieben Tagen in Folge ein Tagesspiel, -rätsel oder -level.',
  },
  bronze: { title: 'Auf dem Treppchen', how: 'Hole ohne Hilfe Bronze oder mehr.' },
  silver: { title: 'Silberstreif', how: 'Hole ohne Hilfe Silber oder mehr.' },
  gold: { title: 'Goldstandard', how: 'Hole ohne Hilfe Gold oder mehr.' },
  diamond: { title: 'Lupenrein', how: 'Hole ohne Hilfe eine Diamantmedaille.' },
  puzzle: { title: 'Heureka', how: 'Löse ein gewertetes Rätsel auf Anhieb.' },
  puzzles100: { title: 'Volle Hundert', how: 'Löse 100 gewertete Rätsel auf Anhieb.' },
  puzzleRun: {
    title: 'Klarer Kopf',
    how: 'Löse zehn gewertete Rätsel in Folge auf Anhieb.',
  },
  rating1500: {
    title: 'Tiefgang',
    how: 'Erreiche bei den Rätseln eine Wertung von 1.500, ohne Fragezeichen.',
  },
  rush10: { title: 'Geistesblitz', how: 'Löse zehn Rätsel in einem Sprint.' },
  miss: { title: 'Dazugelernt', how: 'Löse einen deiner Patzer auf Anhieb.' },
  level: { title: 'Erste Schritte', how: 'Gewinne ein Level der Reise.' },
  threeStars: { title: 'Sternstunde', how: 'Hole drei Sterne in einem Level der Reise.' },
  region: { title: 'Weit gereist', how: 'Gewinne alle zehn Level einer Region.' },
  crown: { title: 'Gekrönt', how: 'Gewinne alle sechzig Level.' },
  everyStar: { title: 'Sternbild', how: 'Hole jeden Stern der Reise.' },
  duelWin: { title: 'Erster Sieg', how: 'Gewinne ein Duell.' },
  duelPerson: {
    title: 'In guter Gesellschaft',
    how: 'Spiel ein Duell mit einem anderen Menschen zu Ende.',
  },
  duelClose: {
    title: 'Um Haaresbreite',
    how: 'Gewinne ein Duell ohne Hilfe mit höchstens 50 Punkten Vorsprung.',
  },
  duelComeback: {
    title: 'Aufholjagd',
    how: 'Gewinne ein Duell ohne Hilfe nach 500 Punkten Rückstand.',
  },
  duelHalf: { title: 'Auf halber Höhe', how: 'Besiege Cascade, den vierten Bot der Leiter.' },
  duelTop: { title: 'Drachenbändiger', how: 'Besiege Obsidian, den stärksten Bot, ohne Hilfe.' },
}

import type { ComponentType, JSX } from 'preact'
import { Menu } from '../screens/menu/menu.tsx'
import type { Route, Screens } from '../state/routes.ts'

type Loaders = { [Name in keyof Screens]: () => Promise<ComponentType<Screens[Name]>> }

/** Only the menu is loaded at launch. */
const LOADERS: Loaders = {
  menu: () => Promise.resolve(Menu),
  game: async () => (await import('../screens/game/game.tsx')).GameScreen,
  results: async () => (await import('../screens/results/results.tsx')).Results,
  options: async () => (await import('../screens/options/options.tsx')).OptionsScreen,
  settings: async () => (await import('../screens/settings/settings.tsx')).SettingsScreen,
  about: async () => (await import('../screens/about/about.tsx')).About,
  goodbye: async () => (await import('../screens/goodbye/goodbye.tsx')).Goodbye,
  viewer: async () => (await import('../screens/viewer/viewer.tsx')).Viewer,
  review: async () => (await import('../screens/review/review.tsx')).ReviewScreen,
  journey: async () => (await import('../screens/journey/journey.tsx')).JourneyScreen,
  editor: async () => (await import('../screens/editor/editor.tsx')).Editor,
  workshop: async () => (await import('../screens/workshop/workshop.tsx')).Workshop,
  taste: async () => (await import('../screens/lessons/lesson.tsx')).TasteScreen,
  lessons: async () => (await import('../screens/lessons/lessons.tsx')).Lessons,
  lesson: async () => (await import('../screens/lessons/lesson.tsx')).LessonScreen,
  puzzles: async () => (await import('../screens/puzzles/puzzles.tsx')).Puzzles,
  puzzle: async () => (await import('../screens/puzzle/puzzle.tsx')).PuzzleScreen,
  rush: async () => (await import('../screens/puzzle/rush.tsx')).RushScreen,
  duel: async () => (await import('../screens/duel/duel.tsx')).DuelScreen,
  records: async () => (await import('../screens/records/records.tsx')).Records,
  collection: async () => (await import('../screens/collection/collection.tsx')).Collection,
  'puzzle-history': async () =>
    (await import('../screens/puzzle-history/puzzle-history.tsx')).PuzzleHistory,
  daily: async () => (await import('../screens/daily/daily.tsx')).Daily,
}

export async function loadScreen<Name extends keyof Screens>({
  screen,
  props,
  key,
}: Route<Name>): Promise<JSX.Element> {
  const Screen: ComponentType<Screens[Name]> = await LOADERS[screen]()
  return <Screen key={key} {...props} />
}

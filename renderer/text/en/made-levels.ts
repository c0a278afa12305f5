import { format } from './format.ts'

export const madeLevels = {
  daily: 'Daily level',
  rule: 'Your best try counts.',
  week: 'Monday’s level is the easiest, and Sunday’s the hardest.',
  tries: (count: number): string => format.plural(count, { one: '# try', other: '# tries' }),

  beyond: 'Beyond the Crown',
  beyondHelp: 'The path goes on, with new levels for ever.',
  goOn: 'Go on',
  stars: (count: number): string => format.plural(count, { one: '# star', other: '# stars' }),
  earlier: 'Earlier levels',
  later: 'Later levels',
  farBack: (count: number): string => `${format.number(count)} levels back`,
  farOn: (count: number): string => `${format.number(count)} levels on`,

  notOpen: (title: string): string =>
    `${title} is not open to you yet, so it counts as a level from a friend.`,
  notTheOne: (title: string): string =>
    `This is not the real “${title}”, so it counts as a level from a friend.`,
}

import { format } from './format.ts'
import { type Whose, whoseSwap } from './review.ts'

const points = (count: number): string =>
  format.plural(count, { one: '# point', other: '# points' })

export const duelReview = {
  lead: 'The lead',
  /** For a replay that does not say who played. */
  unnamed: { 0: 'Player 1', 1: 'Player 2' },
  upTo: (lead: string): string => `up to ${lead}`,
  ledBy: (name: string, count: number): string => `${name} led by up to ${points(count)}.`,
  neverLed: (name: string): string => `${name} never led.`,
  turningPoint: 'Turning point',
  turnedAt: (swap: number): string => `The turning point came at swap ${format.number(swap)}.`,
  turned: {
    'took-lead': (name: string, count: number): string =>
      `${name} took the lead with ${points(count)}.`,
    'pulled-away': (name: string, count: number): string =>
      `${name} pulled away with ${points(count)}.`,
    'caught-up': (name: string, count: number): string => `${name} won back ${points(count)}.`,
  },
  net: 'Gain',
  scores: (count: number): string => `Scores ${format.number(count)}`,
  scoresTwice: (first: number, second: number): string =>
    `Scores ${format.number(first)}, then ${format.number(second)}`,
  leaves: (count: number): string => `Leaves ${format.number(count)}`,
  upset: 'New gems change it',
  about:
    'Gain is what your turn scores, minus what your rival can score next, if you both play your best. Only gems you can see count.',
  whose: 'Whose swaps',
  theirs: (name: string): string => `${name}’s swap`,
  onlyJudged: (name: string): string => `Only ${name}’s swaps are judged here.`,
  secondSwap: 'Best second swap',
  reply: (name: string): string => `${name}’s best reply`,
  /** Each is said of the better swap. `other` is the other side's name. */
  // oxlint-disable-next-line typescript/explicit-module-boundary-types -- its lines set the catalogue's type
  reasons: (by: Whose) => ({
    'carries-on': (count: number): string => `The next gems keep it going, for ${points(count)}.`,
    'sets-up': (count: number, instead: number): string =>
      `It sets up ${points(count)} for the second swap, not ${format.number(instead)}.`,
    leaves: (count: number, instead: number, other: string): string =>
      `It leaves ${other} ${points(count)}, not ${format.number(instead)}.`,
    'leaves-special': (specials: readonly string[], other: string): string =>
      `${whoseSwap(by)} leaves ${format.list(specials)} for ${other}.`,
    wins: 'It wins the duel, no matter what.',
    'threw-away': `${whoseSwap(by)} let a sure win slip away.`,
  }),
  taken: {
    less: (other: string, count: number, left: number): string =>
      `In the game, ${other} took ${format.number(count)} of ${format.number(left)}.`,
    all: (other: string, count: number): string =>
      `In the game, ${other} took all ${format.number(count)}.`,
    more: (other: string, count: number): string =>
      `In the game, ${other} took ${format.number(count)}, helped by new gems.`,
  },
  /** The other side may not have taken what a habit left, so it is no cost. */
  habitWorth: (count: number): string => `worth about ${points(count)}`,
  habits: {
    'gems-to-come': {
      title: 'Watch the next gems',
      how: 'They fall into the gaps, and can keep a chain going.',
    },
    'both-swaps': {
      title: 'Plan both swaps',
      how: 'A small first swap can set up a big second one.',
    },
    replies: {
      title: 'See what you leave',
      how: 'Before you swap, picture the board your rival will get.',
    },
  },
}

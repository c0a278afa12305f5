import type { Special } from 'gemfall-core/internal/board'
import { format } from './format.ts'

const ONE: Record<Special, string> = { line: 'a line gem', bomb: 'a bomb', wild: 'a wild' }

export const moments = {
  title: 'Moments that mattered',
  everything: 'All moves and figures',
  better: 'Better',
  nice: 'Nice one!',
  hidden: 'There’s a better move here. Can you find it?',
  /** Each goes with a picture of the better move, and has at most one figure. */
  lessons: {
    pair: 'Swap these two specials with each other for a big blast.',
    makes: (special: Special): string => `Swap here to make ${ONE[special]}.`,
    fires: (special: Special): string => `Swap here to set off ${ONE[special]}.`,
    keeps: (special: Special): string => `Swap here, and save ${ONE[special]} for later.`,
    'set-up': (special?: Special): string =>
      `Swap twice here to make ${special ? ONE[special] : 'a better match'}.`,
    'more-gems': (count: number): string =>
      `Swap here to take ${format.number(count)} gems at once.`,
    cascade: (count: number): string =>
      `Swap here, and the falling gems make a chain of ${format.number(count)}.`,
    'richer-cascade': 'Swap here, and the falling gems score more.',
    'side-by-side': 'Swap here to bring two specials together.',
    refill: 'Swap here to give the new gems more chances to match.',
    'other-end': 'Swap the same two gems, but start from the other one.',
    better: 'Swap here, which is worth more.',
    'leaves-moves': 'Swap here to keep more moves on the board.',
    'ends-game': 'Swap here to keep the game going.',
    joins: (count: number): string =>
      `Take these first to join up a group of ${format.number(count)}.`,
    'saves-colour': (count: number, colour: string): string =>
      `Save the ${colour} tiles, and they grow into a group of ${format.number(count)}.`,
    'larger-group': (count: number): string =>
      `Start here to build a group of ${format.number(count)}.`,
    strands: (colour: string): string => `Start here, so that no ${colour} tile is left alone.`,
    clears: 'Start here, and the whole board can be cleared.',
    'lesser-groups': 'Start here to get more from the small groups.',
    'carries-on': 'Swap here, and the next gems keep the chain going.',
    'sets-up': 'Swap here first to set up a bigger second swap.',
    leaves: (rival: string): string => `Swap here to leave ${rival} fewer points.`,
    'leaves-special': (rival: string): string => `Swap here to keep a special from ${rival}.`,
    wins: 'Swap here to win the duel.',
  },
  forGoal: (
    goal: string,
  ): Record<'wins' | 'more' | 'lowers' | 'opens' | 'cuts-moss' | 'prepares', string> => ({
    wins: 'Swap here to win the level.',
    more: `Swap here to do more for the goal “${goal}”.`,
    lowers: 'Swap here to bring the relics further down.',
    opens: 'Swap here to break what’s in the way.',
    'cuts-moss': 'Swap here to cut the moss, so none grows.',
    prepares: `Swap here to set up a match for the goal “${goal}”.`,
  }),
  feats: {
    won: 'This swap won the level!',
    'set-up': 'First a set-up, then the match: well planned!',
    makes: (special: Special): string => `Well spotted: this makes ${ONE[special]}!`,
    fires: (special: Special): string => `A good time to set off ${ONE[special]}!`,
    goals: 'Just the swap that the goals needed!',
    group: (count: number): string => `A good time to take this group of ${format.number(count)}!`,
    scores: (count: number): string => `Well spotted: this scores ${format.number(count)}!`,
    sound: 'A good choice on a tricky board.',
    hint: 'The hint found this one, so look out for more like it.',
  },
}

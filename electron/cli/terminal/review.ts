import {
  type Board,
  COLOUR_NAMES,
  type Colour,
  type Special,
  cellName,
  groupAt,
} from 'gemfall-core/internal/board'
import {
  type Choice,
  type GoalReason,
  type HabitKind,
  type Miss,
  type ShortReview,
  type Told,
  type Why,
  isUpsetByNewGems,
  isUpsetByRefill,
  lineOf,
  pointsOf,
  reasonsToTell,
  shortReviews,
} from 'gemfall-core/internal/engine'
import { goalName } from 'gemfall-core/internal/formats'
import { type SharedGame, seatName, seatsOf } from 'gemfall-core/internal/game'
import { type Side, moveName, otherSide } from 'gemfall-core/internal/rules'
import { plural } from '../output.ts'
import type { Kind } from './kinds/kind.ts'
import { kindOf } from './kinds/kinds.ts'
import { bold } from './style.ts'

const SIGHTS: Record<Why['sight'], string> = {
  plain: 'easy to spot',
  cascade: 'hidden in a chain',
  ahead: 'takes planning',
}

/** A typed swap waits for a still board, so there is no advice on swapping during chains. */
const HABITS: Record<HabitKind, string | null> = {
  pace: 'Play faster; a good match now beats a great one later.',
  chains: null,
  'make-specials': 'Look for four, five, an L or a T before you take three.',
  'use-specials': 'Set a special off when it takes many gems, and not before.',
  pairs: 'Bring two specials together, and swap them.',
  cascades: 'See what will fall; look above your match for gems that will land in a row.',
  'larger-matches': 'Look over the whole board for the largest match.',
  'set-ups': 'Spend one swap to prepare a special or a chain.',
  'wasted-swaps': 'Make each swap match, or prepare the next one.',
  'save-colour': 'Leave the most common colour until it is one big group.',
  'join-groups': 'Take what lies between two groups of a colour first.',
  'clear-board': 'Leave every tile a partner, for the 1000 points of an empty board.',
  goals: 'Pick swaps that help the goal with the most still to do.',
  'keep-moves': 'Pick swaps that leave your other moves alone, or make new ones.',
  'use-moves': 'Use all your moves; a level can turn on its very last swap.',
  finish: 'Play to the last group; what stays on the board scores nothing.',
  'gems-to-come': 'Watch the next gems; they fall into the gaps, and can keep a chain going.',
  'both-swaps': 'Plan both swaps; a small first one can set up a big second one.',
  replies: 'Before you swap, picture the board your rival will get.',
}

function some(specials: readonly Special[]): string {
  const counted = [...new Set(specials)].map((special) => {
    const count = specials.filter((each) => each === special).length
    return count > 1 ? `${count} ${special}s` : `a ${special}`
  })
  return new Intl.ListFormat('en-GB').format(counted)
}

/** The board shows a colour as its number. */
const nameColour = (colour: Colour): string => `${COLOUR_NAMES[colour - 1]} (${colour})`

function describeGoalReason({ how, goal, count, instead }: GoalReason): string {
  const name = goalName(goal)
  return {
    wins: 'It wins the level.',
    more: `It does more for the goal (${name}): ${count}, not ${instead}.`,
    lowers: `It brings the relics further down: by ${count}, not ${instead}.`,
    opens: `It clears the way (${name}): ${count}, not ${instead}.`,
    'cuts-moss': 'It cuts moss, so none grows.',
    prepares: `It leaves a better swap for the goal (${name}).`,
    serves: `In the long run it does more for the goal (${name}).`,
    stirs: `It gives the new gems more chances to meet the goal (${name}).`,
  }[how]
}

/** `other` is the other side's name, in a duel. */
function describeReason(reason: Told, other: string): string {
  switch (reason.kind) {
    case 'goal':
      return describeGoalReason(reason)
    case 'pair':
      return `It sets off ${some(reason.specials)} together.`
    case 'makes':
      return `It makes ${some(reason.specials)}.`
    case 'fires':
      return `It sets off ${some(reason.specials)}.`
    case 'keeps':
      return `It keeps ${some(reason.specials)} for later.`
    case 'more-gems':
      return `It takes ${reason.count} gems at once${reason.instead > 0 ? `, not ${reason.instead}` : ''}.`
    case 'cascade':
      return `It makes a chain of ${reason.count}.`
    case 'richer-cascade':
      return 'Its chain scores more.'
    case 'side-by-side':
      return 'It leaves two specials side by side.'
    case 'refill':
      return 'It gives the new gems more chances to match.'
    case 'leaves-moves':
      return `It leaves ${plural(reason.count, 'move')} in view, where yours left ${reason.instead || 'none'}.`
    case 'ends-game':
      return 'Your swap ended the game.'
    case 'no-match':
      return 'Your swap matched nothing.'
    case 'spoils':
      return 'Your swap cost the chain more points than it added.'
    case 'adds-nothing':
      return 'Your swap added no points to the chain.'
    case 'pays-later':
      return 'Your swap scored only later in the chain.'
    case 'one-way':
      return `Type ${cellName(reason.swap.from)} first: the ${reason.lands === 'blast' ? 'blast is centred' : 'new special appears'} on ${cellName(reason.swap.to)}, where that gem lands.`
    case 'other-end':
      return 'Your swap went the other way.'
    case 'slower':
      return 'It takes fewer moves.'
    case 'joins':
      return `It joins up a group of ${reason.count}.`
    case 'saves-colour':
      return `It saves ${nameColour(reason.colour)} for a group of ${reason.count}.`
    case 'larger-group':
      return `It leads to a group of ${reason.count} in ${nameColour(reason.colour)}.`
    case 'strands':
      return `Your pick left one ${nameColour(reason.colour)} tile alone.`
    case 'clears':
      return 'It keeps a way to empty the board.'
    case 'lesser-groups':
      return 'It gets more from the smaller groups.'
    case 'carries-on':
      return `The next gems keep it going, for ${reason.count} points.`
    case 'sets-up':
      return `It sets up ${reason.count} points for the second swap, not ${reason.instead}.`
    case 'leaves':
      return `It leaves ${other} ${reason.count} points, not ${reason.instead}.`
    case 'leaves-special':
      return `Your swap leaves ${some(reason.specials)} for ${other}.`
    case 'wins':
      return 'It wins the duel, no matter what.'
    case 'threw-away':
      return 'Your swap let a sure win slip away.'
    case 'taken':
      return {
        less: `In the game, ${other} took ${reason.count} of ${reason.left}.`,
        all: `In the game, ${other} took all ${reason.count}.`,
        more: `In the game, ${other} took ${reason.count}, helped by new gems.`,
      }[reason.how]
  }
}

function describeChoice({ move, sequel }: Choice, board: Board): string {
  return move.kind === 'pick'
    ? `${moveName(move)} (${groupAt(board, move.cell).length} tiles)`
    : [move, ...sequel].map(moveName).join(', then ')
}

/** In a duel, how the better swap's turn and the reply go by the gems in sight. */
function describeForeseen({ points, foreseen }: Choice, other: string): string[] {
  const { own = [], replies = [] } = foreseen ?? {}
  const names = (swaps: typeof own): string => swaps.map(({ move }) => moveName(move)).join(', ')
  const parts = [
    ...(own.length > 0 ? [`then ${names(own)} scores ${pointsOf(own)}`] : []),
    ...(replies.length > 0 ? [`${other}'s ${names(replies)} scores ${pointsOf(replies)}`] : []),
  ]
  return parts.length > 0 ? [`    In view: it scores ${points}; ${parts.join('; ')}.`] : []
}

function describeMiss(miss: Miss, kind: Kind, other: string): string[] {
  const { number, state, verdict } = miss
  const { played, best, loss, why } = verdict
  const sight = why ? `, ${SIGHTS[why.sight]}` : ''
  const reasons = reasonsToTell(verdict, state).map((reason) => describeReason(reason, other))
  if (!best.foreseen && isUpsetByRefill(miss, lineOf(best)))
    reasons.push('As it happens, new gems get in its way.')
  return [
    `  Move ${number}, ${describeChoice(played, state.board)}: ${kind.describeLoss(loss)}${sight}.`,
    `    Better: ${bold(describeChoice(best, state.board))}. ${reasons.join(' ')}`,
    ...describeForeseen(best, other),
    ...(best.foreseen && isUpsetByNewGems(miss, best)
      ? ['    As it happens, new gems change what follows.']
      : []),
  ]
}

function describeHabit({ habits }: ShortReview, kind: Kind): string[] {
  const habit = habits.find((each) => HABITS[each.kind])
  return habit
    ? [`  A tip for next time${kind.describeHabitCost(habit.points)}:`, `    ${HABITS[habit.kind]}`]
    : []
}

type Reviewed = Pick<SharedGame, 'replay' | 'hinted' | 'versus'> & { readonly name?: string }

/**
 * A short review of a finished game, and of a duel between two people one for each. There are no
 * lines if no move was the player's own. It takes seconds.
 */
export function describeReview(
  { replay, hinted, versus, name = '' }: Reviewed,
  gentle = false,
): string[] {
  const kind = kindOf(replay.deal)
  const nameOf = (side: Side): string => seatName(seatsOf({ name, versus })[side]) || 'your rival'
  return shortReviews({ ...replay, hinted, versus }).flatMap((found, _, all) => {
    const { accuracy, misses, forfeited, hinted: wasHinted, side = 0 } = found
    if (accuracy === undefined) return []
    const title = all.length > 1 ? `Review for ${nameOf(side)}` : 'Review'
    return [
      bold(
        gentle
          ? title
          : `${title}: ${accuracy}% accuracy${wasHinted ? ', not counting hinted moves' : ''}`,
      ),
      ...(misses.length > 0
        ? misses.flatMap((miss) => describeMiss(miss, kind, nameOf(otherSide(side))))
        : ['  The computer found no better move.']),
      ...(forfeited ? [`  Ending the game left ${forfeited} points on the board.`] : []),
      ...describeHabit(found, kind),
    ]
  })
}

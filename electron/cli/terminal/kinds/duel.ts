import { duelSwap, viewOf } from 'gemfall-core/internal/engine'
import {
  type Game,
  RUNGS,
  type Session,
  Timeline,
  isRated,
  newDeal,
  rungOf,
  scoresBySwap,
  seatName,
  sideOf,
  wasPlayed,
  winnerOf,
} from 'gemfall-core/internal/game'
import {
  IN_SIGHT,
  SIDES,
  type Side,
  type State,
  duelOf,
  leadOf,
  moveName,
  otherSide,
  sideAhead,
  sideToMove,
  swapsInTurn,
  swapsLeftFor,
} from 'gemfall-core/internal/rules'
import type { Player } from '../../../shared/player.ts'
import { randomSeed } from '../../deal-flags.ts'
import { bold, dim } from '../style.ts'
import { arcade, tellEvent } from './arcade.ts'
import { pairUp } from './duel-opponent.ts'
import { duelResults } from './duel-results.ts'
import { Sides, nameOf } from './duel-words.ts'
import type { Kind, NextDuel, Panel } from './kind.ts'

/** How many of the latest swaps are listed beside the board. */
const LISTED = 6

/** The side that made each swap so far. */
function movers({ state, moveCount }: Session): Side[] {
  const first = (state.movesLeft ?? 0) + moveCount
  return Array.from({ length: moveCount }, (_, index) => sideToMove(first - index))
}

function swapsMade(session: Session): { side: Side; swap: string; points: number }[] {
  const replay = session.replay()
  const scores = scoresBySwap(Timeline.of(replay))
  const sides = movers(session)
  return replay.moves.map(({ move }, index) => {
    const side = sides[index] ?? 0
    const points = (scores[index + 1]?.[side] ?? 0) - (scores[index]?.[side] ?? 0)
    return { side, swap: moveName(move), points }
  })
}

function describeTurn(session: Session, sides: Sides): string {
  const { movesLeft = 0 } = session.state
  const { mover } = duelOf(session.state)
  const made = Number(movers(session).at(-1) === mover)
  const whose = mover === sides.you ? 'Your' : `${sides.name(mover)}'s`
  const left = sides.order.map((side) => `${sides.name(side)} ${swapsLeftFor(side, movesLeft)}`)
  const swaps = made + swapsInTurn(movesLeft)
  const turn = `${whose} turn: ${swaps > 1 ? `swap ${made + 1} of ${swaps}` : 'one swap'}`
  return `${bold(turn)}   Swaps left: ${left.join(', ')}`
}

function panel(session: Session, sides: Sides): Panel {
  const { scores } = duelOf(session.state)
  const ahead = sideAhead(scores)
  const latest = swapsMade(session)
    .slice(-LISTED)
    .map(({ side, swap, points }) => `${swap} ${`+${points}`.padStart(6)}  ${sides.name(side)}`)
  return {
    beside: latest.length > 0 ? [dim('Last swaps'), ...latest] : [],
    figures: [
      ...sides.order.map((side) => bold(`${sides.name(side)}: ${scores[side]}`)),
      ahead === null ? 'Level' : `${sides.does(ahead, 'lead')} by ${leadOf(ahead, scores)}`,
    ],
    below: session.state.over ? [] : [describeTurn(session, sides)],
  }
}

function opening(game: Game, sides: Sides): string[] {
  const { headStart = [0, 0] } = game.replay.deal
  const starts = SIDES.filter((side) => headStart[side] > 0).map(
    (side) => ` ${sides.does(side, 'start')} with ${headStart[side]} points.`,
  )
  return [
    'The gems above the board fall next. Take turns; the higher score wins.',
    `${sides.does(0, 'open')}, and ${sides.does(1, 'answer').replace(/^You /, 'you ')}.${starts.join('')}` +
      (isRated(game) ? ' It is rated, unless you use hint or undo.' : ''),
  ]
}

/** A rematch, with the same head start for the same person; and after a win, the bot above. */
function nextDuels(game: Game, player: Player, state: State): NextDuel[] {
  const sides = new Sides(game)
  const side = sideOf(game, player.id)
  const given = game.replay.deal.headStart ?? [0, 0]
  const helped = sideAhead(given)
  const headStart =
    helped === null
      ? undefined
      : { name: seatName(sides.seats[helped]), points: leadOf(helped, given) }
  const complete = game.versus?.gaveUp === undefined
  const won = winnerOf(game, { scores: duelOf(state).scores, complete }) === side
  const above = won ? RUNGS.find((rung) => rung > (rungOf(game) ?? Infinity)) : undefined
  const deal = newDeal('duel', randomSeed())
  const rematch = {
    deal,
    words: ['m', 'rematch'],
    label: `Rematch  ${dim(`(${sides.does(1, 'open')})`)}`,
    challenge: { against: sides.seats[otherSide(side)], headStart },
  }
  if (!above) return [rematch]
  const against = { bot: above }
  const label = `Next rival  ${dim(`(${nameOf(against)})`)}`
  return [
    rematch,
    { words: ['o', 'opponent', 'nextopponent'], label, deal, challenge: { against } },
  ]
}

/** What depends on who is playing. */
function between(game: Game): Kind {
  const sides = new Sides(game)
  const isTyped = (side: Side): boolean => side === (sides.you ?? side)
  const loser = (state: State): Side => sides.you ?? duelOf(state).mover
  return {
    ...duel,
    opening: () => opening(game, sides),
    panel: (session) => panel(session, sides),
    tell(events, session) {
      const told = events.flatMap((event) =>
        event.kind === 'over' ? [] : tellEvent(event, session),
      )
      const last = events.some(({ kind }) => kind === 'wave') && swapsMade(session).at(-1)
      return last ? [...told, bold(`${sides.does(last.side, 'score')} ${last.points}.`)] : told
    },
    turn(state) {
      const { mover } = duelOf(state)
      const seat = sides.seats[mover]
      const name = sides.name(mover)
      if ('bot' in seat) return { name, think: () => duelSwap(seat.bot, viewOf(state)) }
      return mover === sides.you
        ? { name }
        : { name, owner: seat.owner, prompt: `${name}'s move> ` }
    },
    typedMoves: (session) => movers(session).filter(isTyped).length,
    takeBack(session) {
      const own = movers(session).findLastIndex(isTyped)
      return own < 0 ? 0 : session.moveCount - own
    },
    costOfHelp: rungOf(game)
      ? { result: 'the duel is unrated', mark: '(unrated)', news: 'This duel is now unrated.' }
      : null,
    waysOut: [
      ...duel.waysOut,
      {
        word: 'give up',
        help: 'end the duel, and lose it',
        ends: true,
        question: (state) =>
          `${sides.does(loser(state), 'give')} up, and ${sides.name(otherSide(loser(state)))} wins. Are you sure?`,
        mark: ({ versus, ...label }, state) => ({
          ...label,
          ...(versus && { versus: { ...versus, gaveUp: loser(state) } }),
        }),
      },
    ],
    offers: ({ state }, _, player) =>
      state.over && wasPlayed(game) ? { duels: nextDuels(game, player, state) } : {},
    describeWaiting: ({ scores = [0, 0] }) => `Duel: ${sides.scores(scores)}`,
  }
}

export const duel: Kind = {
  ...arcade,
  rules: () => [
    `Each column shows its next ${IN_SIGHT} gems, the next one lowest. Only these fall in a`,
    'chain, so there is no luck in a swap. Your rival can take whatever you leave.',
    'A turn is two swaps, but the first and last turns have only one.',
  ],
  waysOut: ['save', 'exit'].map((word) => ({ word, help: 'leave; the duel waits', ends: false })),
  pairUp,
  between,
  results: duelResults,
  reviewsAtOnce: false,
}

// Choosing whom a duel is against.
import {
  RUNGS,
  type Rung,
  type Seat,
  isAgainst,
  isSeeded,
  nameKey,
  seatName,
} from 'gemfall-core/internal/game'
import {
  type OwnDuel,
  duelsAgainst,
  headStartFor,
  ladderOf,
  nextSide,
} from 'gemfall-core/internal/progress'
import type { SavedGame } from '../../../shared/contract.ts'
import type { Player } from '../../../shared/player.ts'
import {
  type Challenge,
  PLAYER_MARK,
  checkChallenge,
  readHeadStart,
  readOpponent,
} from '../../duel-flags.ts'
import { UsageError } from '../../failure.ts'
import { print } from '../../output.ts'
import { bold, dim } from '../style.ts'
import { quote } from '../texts.ts'
import { describeTally, nameOf, suggestion } from './duel-words.ts'
import type { Lobby, Pairing } from './kind.ts'
import { describeRating } from './puzzle.ts'

const STYLES: Readonly<Record<Rung, string>> = {
  1: 'takes any little match',
  2: 'cannot resist red gems',
  3: 'digs at the bottom',
  4: 'loves long chains',
  5: 'plans special gems',
  6: 'leaves you little',
  7: 'sees your reply coming',
  8: 'sees furthest',
}
const BACK = /^(back|exit|quit|q)$/i

/** The lobby, with the player's past duels and the others who play here. */
interface Known extends Lobby {
  readonly duels: readonly OwnDuel[]
  readonly others: readonly Player[]
}

const seatOf = ({ name, id }: Player): Seat => ({ name, owner: id })

function waitingFor({ waiting }: Lobby, seat: Seat): SavedGame | undefined {
  return waiting.find(({ game }) => isAgainst(game, seat))
}

/** A name as it must be typed to mean that player. */
function typedName({ name }: Player): string {
  const read = readOpponent(name)
  const isPlain = read && 'name' in read && read.name === name && !BACK.test(name)
  return `${isPlain ? '' : PLAYER_MARK}${nameOf({ name })}`
}

function describeOpponents(known: Known): string[] {
  const { duels, others, player } = known
  const { open, beaten, rating } = ladderOf(duels)
  const standing = (seat: Seat, ...marks: readonly string[]): string => {
    const past = duelsAgainst(duels, seat)
    return [
      ...marks,
      ...(past.length > 0 ? [describeTally(past, 'You', seat)] : []),
      ...(waitingFor(known, seat) ? [bold('a duel waits')] : []),
    ].join('; ')
  }
  const bots = RUNGS.map((bot) => {
    const about = `${nameOf({ bot }).padEnd(10)}${STYLES[bot].padEnd(24)}`
    if (bot > open) return `${dim(`  ${bot}  ${about}`)}${standing({ bot }, dim('locked'))}`
    return `  ${bold(`${bot}`)}  ${about}${standing({ bot }, beaten.includes(bot) ? 'beaten' : 'open')}`
  })
  const people = others.map((other) =>
    `     ${bold(typedName(other).padEnd(33))} ${standing(seatOf(other))}`.trimEnd(),
  )
  return [
    bold('Duel') + (rating && !player.gentle ? `   Your rating: ${describeRating(rating)}` : ''),
    ...bots,
    ...people,
    "Type a bot's number, a name to play with someone here, or back.",
  ]
}

/** Why that opponent cannot be chosen from the list, if so. */
function objection(known: Known, against: Seat): string | null {
  const { open } = ladderOf(known.duels)
  const bot = 'bot' in against ? against.bot : null
  if (typeof bot === 'number' && bot > open && !waitingFor(known, against))
    return `${nameOf(against)} is locked. Beat ${nameOf({ bot: open })} first.`
  const checked = checkChallenge({ against }, known.player.name)
  return checked.ok ? null : `${checked.error}.`
}

async function askHeadStart(known: Known, against: Seat): Promise<Challenge | null> {
  const { keyboard, player, duels } = known
  const advice = suggestion(duelsAgainst(duels, against), player, against)
  const name = advice?.name ?? seatName(against)
  if (advice) print(`A fair head start would be ${advice.points} for ${nameOf(advice)}.`)
  for (;;) {
    const line = await keyboard.ask(`Head start for ${nameOf({ name })} (Enter for none)> `)
    if (line === null || BACK.test(line)) return null
    const read = readHeadStart(line || '0')
    const challenge = read && { against, headStart: { ...read, name: read.name ?? name } }
    if (challenge && checkChallenge(challenge, player.name).ok) return challenge
    print(`Type points, such as 300, or who gets them too, such as ${nameOf(player)} 300.`)
  }
}

async function askOpponent(known: Known): Promise<Challenge | null> {
  const { keyboard, others } = known
  const next = { bot: ladderOf(known.duels).open }
  print('', ...describeOpponents(known))
  for (;;) {
    const line = await keyboard.ask(`Against (Enter for ${nameOf(next)})> `)
    if (line === null || BACK.test(line)) return null
    const against = line ? readOpponent(line) : next
    const why = against && objection(known, against)
    if (!against || why) {
      print(why ?? `There is no bot ${quote(line)}.`)
      continue
    }
    if ('bot' in against) return { against }
    const other = others.find(({ name }) => nameKey(name) === nameKey(against.name))
    if (other && waitingFor(known, seatOf(other))) return { against: seatOf(other) }
    if (other || (await keyboard.confirm(`Add ${quote(against.name)} as a new player?`)))
      return askHeadStart(known, other ? seatOf(other) : against)
  }
}

/** With nobody named, and no wish to choose, it is the next bot of the ladder. */
export async function pairUp(lobby: Lobby): Promise<Pairing | SavedGame | null> {
  const { storage, player, deal } = lobby
  const duels = await storage.duels()
  const others = (await storage.household()).players.filter(({ id }) => id !== player.id)
  const known = { ...lobby, duels, others: others.filter(({ name }) => name) }
  const challenge =
    lobby.challenge ??
    (lobby.asks ? await askOpponent(known) : { against: { bot: ladderOf(duels).open } })
  if (!challenge) return null
  // Only the command line's can be wrong by now: it was read before anyone gave their name.
  const points = checkChallenge(challenge, player.name)
  if (!points.ok) throw new UsageError(points.error)
  const named = challenge.against
  const against =
    'bot' in named || named.owner ? named : seatOf(await storage.addPlayer(named.name))
  const save = waitingFor(lobby, against)
  if (save) {
    print(`Your duel with ${nameOf(against)} goes on. For a new one, finish it or give up.`)
    return save
  }
  const side = nextSide(duelsAgainst(duels, against))
  const { headStart: _replayed, ...even } = deal
  const headStart = headStartFor(side, points.value)
  return {
    // In a start position, the head starts are the scores so far.
    deal: isSeeded(deal) ? { ...even, ...(headStart && { headStart }) } : deal,
    versus: { side, against },
  }
}

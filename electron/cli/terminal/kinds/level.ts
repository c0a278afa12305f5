import { cellName } from 'gemfall-core/internal/board'
import { MOVE_WORTH } from 'gemfall-core/internal/engine'
import { levelOf, soundCode } from 'gemfall-core/internal/formats'
import { type Deal, type Session, levelKeyOf, spareMoves } from 'gemfall-core/internal/game'
import {
  JOURNEY_LENGTH,
  type Summary,
  bestStars,
  beyondOf,
  dayKeptBy,
  endlessAfter,
  journeyNumber,
  journeyOf,
  levelBests,
  levelDay,
  mapNumber,
  newsOf,
  starsOnMap,
  travelsOf,
  triesAtLevel,
} from 'gemfall-core/internal/progress'
import {
  type GameEvent,
  type Level,
  type StarMarks,
  isBySpare,
  isWon,
  nextMark,
} from 'gemfall-core/internal/rules'
import type { Player } from '../../../shared/player.ts'
import type { TerminalStorage } from '../../../storage/terminal.ts'
import { plural, printable } from '../../output.ts'
import { obstacleLegend } from '../board-view.ts'
import { describeStreak } from '../daily.ts'
import type { Figure, Results } from '../results.ts'
import { bold } from '../style.ts'
import { drawStars } from '../texts.ts'
import { arcade, describeGoal, tellEvent } from './arcade.ts'
import type { Ended, Kind, Offers } from './kind.ts'

function levelIn({ level }: Deal): Level {
  if (!level) throw new RangeError('this deal is no level')
  return level
}

/** It is on the map or in the calendar, and so not one of a player's own. */
export function hasPlace(deal: Deal): boolean {
  return (mapNumber(deal) ?? levelDay(deal)) !== undefined
}

export function levelTitle(level: Level): string {
  const [number, day] = [mapNumber({ level }), levelDay({ level })]
  const place = number ? `Level ${number}, ` : day ? `The level of ${day}, ` : ''
  return place + printable(level.name)
}

/** The closing burst is dozens of waves that nobody chose, so it is told in one line. */
function tell(events: readonly GameEvent[], session: Session): string[] {
  const closing = events.findIndex(({ kind }) => kind === 'burst' || kind === 'finale')
  if (closing < 0) {
    return events.flatMap((event) =>
      event.kind === 'grow'
        ? `The moss grows over ${cellName(event.cell)}.`
        : tellEvent(event, session),
    )
  }
  const points = events
    .slice(closing)
    .reduce((sum, event) => sum + (event.kind === 'wave' ? event.points : 0), 0)
  return [
    ...tell(events.slice(0, closing), session),
    `Every goal is met! The specials and the moves left go off: ${bold(`+${points}`)}`,
  ]
}

function starRule(marks: StarMarks): string {
  const [second, third] = marks
  return isBySpare(marks)
    ? `Win for one star: with ${plural(second, 'move')} to spare for two, or ${third} for three.`
    : `Win for one star. Score ${second} for two, or ${third} for three.`
}

function verdict({ deal, state, finished: { summary } }: Ended): Results {
  const { score, goals = [] } = state
  const { stars = 0 } = summary
  if (stars === 0) {
    const left = goals.filter(({ done, count }) => done < count).map(describeGoal)
    return { headline: `Not won: ${left.join(', ')}. Your score: ${score}` }
  }
  const marks = levelIn(deal).stars
  const next = nextMark(marks, stars)
  return {
    headline: `Won! ${drawStars(stars)} ${stars} of 3 stars. Your score: ${score}`,
    notes:
      next === undefined
        ? []
        : [
            isBySpare(marks)
              ? `Win ${plural(next - spareMoves(summary), 'move')} sooner for the next star.`
              : `The next star is at ${next}.`,
          ],
  }
}

/** The player's best, and the household's if that is another's. */
function bests(games: readonly Summary[], { deal, player }: Ended): Figure[] {
  const tries = triesAtLevel(games, levelKeyOf(deal))
  const wins = levelBests(tries)
  const own = wins.find(({ owner }) => owner === player.id)
  const number = journeyNumber(deal)
  const stars = number
    ? starsOnMap(travelsOf(games.filter(({ owner }) => owner === player.id)), number)
    : bestStars(tries, player.id, levelIn(deal).stars)
  const figures: Figure[] = []
  const score = own ? ` ${own.score}${own.assists.length > 0 ? ' (assisted)' : ''}` : ''
  if (stars > 0) figures.push(['Your best', drawStars(stars) + score])
  const [best] = wins
  if (best && best !== own && best.assists.length === 0)
    figures.push(['Best of all', `${best.score}${best.name && `, by ${best.name}`}`])
  return figures
}

async function results(ended: Ended): Promise<Results> {
  const { deal, game, storage, player, finished } = ended
  const games = await storage.levelGames('everyone')
  const { headline, notes = [] } = verdict(ended)
  const earlier = games.filter(({ id, owner }) => owner === player.id && id !== game.id)
  const crown = newsOf(earlier, finished.summary).crowned
    ? [bold('All sixty are won: the Crown is yours! The levels go on beyond it.')]
    : []
  const figures = bests(games, ended)
  const day = dayKeptBy(finished.summary)
  if (day)
    figures.push(["The day's level", `${day}; ${await describeStreak(storage, player, day)}`])
  const file = levelOf(deal)
  const code = file && !journeyNumber(deal) && soundCode(file)
  return {
    headline,
    notes: [...notes, ...crown],
    figures,
    below: code ? ['To send this level, copy its code:', code] : [],
  }
}

/** `games` are the player's, that win among them. Any of the sixty may be played here, open or not. */
export function levelAfterWin(games: readonly Summary[], number: number): number | undefined {
  const beyond = beyondOf(games)
  const isFirstWin = games.filter((game) => game.stars && mapNumber(game) === number).length === 1
  if (beyond.crowned && (number >= JOURNEY_LENGTH || isFirstWin))
    return endlessAfter(beyond, number)
  return number < JOURNEY_LENGTH ? number + 1 : (journeyOf(games).next ?? undefined)
}

async function offers(
  { deal, state }: Session,
  before: Offers,
  _: Player,
  storage: TerminalStorage,
): Promise<Offers> {
  const number = mapNumber(deal)
  if (!number) return { same: deal }
  // Another go at a level that has been won does not take the next one away.
  if (!isWon(state)) {
    const isAgain = before.same && mapNumber(before.same) === number
    return { same: deal, next: isAgain ? before.next : undefined }
  }
  return { same: deal, next: levelAfterWin(await storage.levelGames(), number) }
}

export const level: Kind = {
  ...arcade,
  title: (deal) => levelTitle(levelIn(deal)),
  opening: (deal) => [starRule(levelIn(deal).stars)],
  rules: (session) => [
    'Meet every goal before the moves run out.',
    ...arcade.rules(session),
    ...obstacleLegend(session.state.board),
  ],
  tell,
  results,
  offers,
  describeLoss: (loss) => `about ${(loss / MOVE_WORTH).toFixed(1)} moves lost`,
  describeHabitCost: () => '',
}

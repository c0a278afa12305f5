// Where the results lead: listed in one place, and cut once.

import { botOf } from 'gemfall-core/internal/engine'
import {
  type Deal,
  type Game,
  activityRules,
  isSeeded,
  kindRules,
  rivalOf,
} from 'gemfall-core/internal/game'
import { whileBusy } from '../../input/busy.ts'
import { undoLastMove } from '../../play/dead-end.ts'
import type { Ended, Verdict, Way } from '../../play/kinds/kind.ts'
import { offerFreshRace, offerRace } from '../../play/race-bot.ts'
import { offerGame } from '../../play/show-game.ts'
import { rematch, startDuel } from '../../play/start-duel.ts'
import { anotherLike, leadBack, startAgain, startGame } from '../../play/start-game.ts'
import { shareGame } from '../../share/sharing.tsx'
import { go, home } from '../../state/routes.ts'
import { t } from '../../text/text.ts'

/** The card has one main button, at most this many beside it, and More. */
const BESIDE = 3

export interface Ways {
  readonly main: Way
  readonly beside: readonly Way[]
  readonly more: readonly Way[]
}

/** A bot that was raced on a random deal stays for the next. */
function playAgain(game: Game): Promise<void> {
  if (game.versus) return rematch(game)
  const { restart, back } = activityRules(game)
  return back === 'editor' || (botOf(rivalOf(game)) && restart === 'new-deal')
    ? startAgain(game)
    : whileBusy(async () => {
        const next = await anotherLike(game.replay.deal)
        if (next) await startGame(next)
      })
}

async function goTo(from: Game, next: Promise<Deal | null>): Promise<void> {
  const deal = await next
  if (deal) await offerGame(deal)
  else leadBack(from)
}

/** To something new, where a win has opened it. */
function onward(game: Game, { next, challenger }: Verdict): Way | undefined {
  if (challenger)
    return { label: challenger.label, act: () => startDuel({ against: challenger.seat }) }
  return next && { label: next.label, act: () => goTo(game, next.deal()) }
}

/** The way to where the game came from, and then to the menu if that is another. */
function waysOut(game: Game): Way[] {
  const { common, journey, menu, workshop } = t()
  const act = (): void => leadBack(game)
  const toMenu: Way = { label: common.menu, icon: 'exit', act: home }
  const { back } = activityRules(game)
  if (back === 'editor') return []
  if (back === 'map') return [{ label: journey.map, icon: 'exit', act }]
  if (back === 'calendar') return [{ label: menu.daily, icon: 'calendar', act }, toMenu]
  if (back === 'workshop') return [{ label: workshop.title, icon: 'hammer', act }, toMenu]
  return [toMenu]
}

const present = (ways: readonly (Way | false | undefined)[]): Way[] =>
  ways.flatMap((way) => way || [])

/** What only some results have. */
export interface Extras {
  readonly lesson?: Way
  /** It plays the best move again. */
  readonly encore?: Way
  readonly deadEnd?: boolean
}

export function waysFrom(
  { game, finished: { summary }, recorded }: Ended,
  verdict: Verdict,
  { lesson, encore, deadEnd }: Extras,
): Ways {
  const { results, common, medals, game: words } = t()
  const { deal } = game.replay
  const rules = kindRules(deal)
  const shown = { game, own: recorded }
  // Where there are high scores, the game just played is the one to beat.
  const rival = rivalOf(game) ?? (recorded && rules.table ? game : undefined)
  const race = () => (isSeeded(deal) ? offerFreshRace(deal.mode, deal.options) : offerRace(deal))
  const again: Way = { label: verdict.again ?? results.playAgain, act: () => playAgain(game) }
  const next = onward(game, verdict)
  const [out, further] = waysOut(game)

  // These are worth a place on the card, the most wanted first.
  const near = present([
    next && again,
    rules.review && { label: common.review, icon: 'search', act: () => go('review', shown) },
    out,
    lesson,
    deadEnd && { label: words.undoLastMove, icon: 'undo', act: () => undoLastMove(game) },
  ])
  const far = present([
    { label: common.watch, icon: 'play', act: () => go('viewer', shown) },
    encore,
    !game.versus &&
      activityRules(game).back !== 'editor' && {
        label: results.sameDeal,
        icon: 'copies',
        act: () => startGame({ deal, rival }),
      },
    rules.medals && !verdict.unplayable && { label: medals.race, icon: 'flag', act: race },
    { label: results.share, icon: 'share', act: () => shareGame(game, summary.score) },
    verdict.aside,
    further,
  ])
  const beside = near.slice(0, BESIDE)
  return {
    main: next ?? again,
    // The way out is always in the same place.
    beside: beside.toSorted((a, b) => Number(a === out) - Number(b === out)),
    more: [...near.slice(BESIDE), ...far],
  }
}

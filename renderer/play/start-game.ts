import {
  type Activity,
  type Deal,
  type Game,
  type Replay,
  type SharedGame,
  type Versus,
  activityFor,
  activityOf,
  activityRules,
  firstDeal,
  isRated,
  isUnspoiltOn,
  kindRules,
  levelKeyOf,
  modeOf,
  newDeal,
  rivalOf,
  sameDeal,
  wasPlayed,
  withAssists,
  withRival,
} from 'gemfall-core/internal/game'
import {
  givesWay,
  isAlwaysKept,
  isFirstTry,
  mapNumber,
  showsTodaysBoard,
  todayIfDaily,
} from 'gemfall-core/internal/progress'
import { type ModeId, type Options, sameOptions } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../../electron/shared/contract.ts'
import { whileBusy } from '../input/busy.ts'
import { whoPlays } from '../players/who-plays.ts'
import { bridge } from '../state/bridge.ts'
import { isGentle, playerId, playerName } from '../state/players.ts'
import { back, backFromGame, go, goFromMenu, home, route } from '../state/routes.ts'
import { changeSettings, settings } from '../state/settings.ts'
import { describeDaily } from '../text/describe.ts'
import { t } from '../text/text.ts'
import { ask } from '../ui/dialogs.tsx'
import { toast } from '../ui/toasts.tsx'
import { describeName, lightKindOf } from './kinds/light.ts'
import { randomSeed } from './random-seed.ts'

export interface GameRequest {
  readonly deal: Deal
  /** The deal came from a random seed, so Restart deals another. */
  readonly random?: boolean
  /** Another game of the same deal, to be played alongside. */
  readonly rival?: SharedGame
  /** A level is being tried out from the editor. */
  readonly trial?: boolean
  /** Who a duel is against. */
  readonly versus?: Versus
}

export function randomDeal(mode: ModeId, options: Options = settings.value.options[mode]): Deal {
  return newDeal(mode, randomSeed(), options)
}

export async function countsForTheDay(game: Game): Promise<boolean> {
  return game.daily !== null && isFirstTry(game, await bridge.call('dailyGames'))
}

/** A duel's file may name nobody for the other side, which a second person then plays. */
function seated(game: Game): Game {
  const isUnseated = modeOf(game.replay.deal).hasSides && !game.versus
  return isUnseated ? { ...game, versus: { side: 0, against: { name: '' } } } : game
}

/** Says whether it led there: a duel is dealt only when there is someone to play it against. */
function leadsToOpponents({ deal, random, versus }: GameRequest): boolean {
  if (!modeOf(deal).hasSides || versus) return false
  go('duel', { deal: random ? undefined : deal })
  return true
}

/** A lasting game, or a try that counts for its day, is finished rather than dropped. */
export async function abandon({ undone: _undone, ...game }: Game): Promise<void> {
  const isKept = isAlwaysKept(game) || (await countsForTheDay(game))
  if (wasPlayed(game) && isKept) await bridge.call('finishGame', seated(game))
  else await bridge.call('discardSavedGame', game.id)
}

/** Says what `abandon` would do with it. */
export function describeAbandoning(abandoned: Game, counts: boolean): string {
  const { game, stages } = t()
  if (isAlwaysKept(abandoned)) return stages.keptInHistory
  return counts ? game.restartDailyHelp : game.restartHelp
}

function noteMode(deal: Deal): void {
  if (!kindRules(deal).apart) changeSettings({ lastMode: deal.mode })
}

function newGame(replay: Replay, activity: Activity): Game {
  const playedAt = new Date().toISOString()
  const [name, owner] = [playerName.peek(), playerId.peek()]
  return {
    id: crypto.randomUUID(),
    name,
    owner,
    playedAt,
    assists: [],
    daily: null,
    activity,
    replay,
  }
}

/** With a `rival`, it goes on beside that game. */
export function continueGame(saved: Game, rival?: SharedGame): Promise<void> {
  return whileBusy(async () => {
    const { deal } = saved.replay
    const { best } = await bridge.call('beginGame', deal)
    const game: Game = {
      ...withAssists(seated(saved), [isGentle.peek() && 'gentle']),
      // The first release did not note when a daily was begun, and this is the nearest time known.
      ...(saved.daily && wasPlayed(saved) && { begunAt: saved.begunAt ?? saved.playedAt }),
      activity: rival ? withRival(activityOf(saved), rival) : activityOf(saved),
    }
    const firstTry = await countsForTheDay(game)
    noteMode(deal)
    go('game', { game, best, firstTry, paused: deal.options.seconds !== null })
  })
}

export async function recoverGame(id: string): Promise<void> {
  const saved = (await bridge.call('savedGames')).find(({ game }) => game.id === id)
  if (saved) await continueGame(saved.game)
}

/** Deals at once, with no questions. Today's deal is the daily, however it is come by. */
export async function dealGame(request: GameRequest): Promise<void> {
  if (leadsToOpponents(request)) return
  const { deal: given, random = false, trial, rival, versus } = request
  const asked = firstDeal(given)
  const gentle = isGentle.peek()
  const { admit } = lightKindOf(asked)
  const admitted = admit ? await admit(asked) : { deal: asked }
  if (!admitted) return
  const { deal, notice } = admitted
  const { seen, best } = await bridge.call('beginGame', deal)
  const daily = todayIfDaily(deal, new Date())
  const alone: Activity = { kind: trial ? 'trial' : activityFor(deal, daily, random) }
  const activity = rival ? withRival(alone, rival) : alone
  const plain = {
    ...newGame({ deal, moves: [], end: 0 }, activity),
    daily,
    ...(versus && { versus }),
  }
  const game = withAssists(plain, [gentle && 'gentle', seen && 'seen'])
  const firstTry = await countsForTheDay(game)
  noteMode(deal)
  go('game', { game, best, firstTry, paused: false })
  if (notice) toast(notice)
}

/**
 * Plays on from the end of these moves, in the seats of the game that they are of if that is a duel.
 * It counts in nothing, and takes no saved game's place.
 */
export function startPractice(from: Replay, { name, owner, versus }: SharedGame): void {
  const seats = versus && { name, owner, versus: { side: versus.side, against: versus.against } }
  const game = { ...newGame(from, { kind: 'practice', from }), ...seats }
  go('game', { game, best: null, firstTry: false, paused: false })
}

/** A new deal of the same sort, if there is one; else the same again. `null` if the player would not wait. */
export async function anotherLike(played: Deal): Promise<GameRequest | null> {
  const { asToday } = lightKindOf(played)
  const today = asToday ? await asToday(played) : played
  if (!today) return null
  const deal = kindRules(today).dealAnew(today, randomSeed())
  return { deal, random: deal !== played }
}

async function dealAgain(game: Game): Promise<void> {
  const activity = activityOf(game)
  const [{ deal }, rival] = [game.replay, rivalOf(game)]
  if ('from' in activity) return startPractice(activity.from, game)
  if (activityRules(game).restart === 'same-start') return dealGame({ deal, rival })
  const next = await anotherLike(deal)
  if (!next) return
  if (activity.kind === 'trial') return dealGame({ ...next, trial: true })
  // Loaded only now, since the launch waits for this file.
  const bots = rival && (await import('../medals/bot-dialogs.tsx'))
  await dealGame({ ...next, rival: await bots?.warmUpAgain(next.deal, rival) })
}

/** What Restart gives in place of this game, which has been abandoned. */
export function startAgain(game: Game): Promise<void> {
  return whileBusy(async () => {
    const from = route.peek()
    await dealAgain(game)
    // The player would not wait for a level to be made, and the old game is gone.
    if (route.peek() === from) leadBack(game)
  })
}

/** From this game, or its results, to where its activity came from. */
export function leadBack(game: Game): void {
  const place = activityRules(game).back
  if (place === 'review') back()
  else if (place === 'editor') backFromGame()
  else if (place === 'workshop') goFromMenu('workshop', { level: levelKeyOf(game.replay.deal) })
  else if (place === 'calendar') goFromMenu('daily', {})
  else if (place === 'map') goFromMenu('journey', { level: mapNumber(game.replay.deal) })
  else home()
}

/** The same, but a daily deal passes over the calendar, as it waits on the menu too. */
export function leave(game: Game): void {
  if (activityOf(game).kind === 'daily') home()
  else leadBack(game)
}

/** To see its board would take a duel out of the rating, so the only way on is to finish it. */
async function offerRated({ id }: Game): Promise<void> {
  const { ladder, menu, common } = t()
  const choices = [
    [common.cancel, false],
    [menu.continue, true],
  ] as const
  if (!(await ask({ title: ladder.waits, text: ladder.onThisBoard, choices }))) return
  // It may be the game in hand, which saves itself as it is left.
  if (route.value.screen === 'game') home()
  await recoverGame(id)
}

/**
 * Asks before a board is shown that would make today's daily assisted, or an unfinished game on it.
 * `isSpoilt` leaves out those that are about to be played on or replaced.
 */
export async function mayShow(
  deal: Deal,
  action: string,
  isSpoilt: (game: Game) => boolean = () => true,
): Promise<boolean> {
  const waiting = async (): Promise<Game[]> =>
    (await bridge.call('savedGames'))
      .map(({ game }) => game)
      .filter((game) => isUnspoiltOn(game, deal) && isSpoilt(game))
  const spoilt = await waiting()
  const rated = spoilt.find(isRated)
  if (rated) {
    await offerRated(rated)
    return false
  }
  const isWaiting = spoilt.length > 0
  const isTodays = showsTodaysBoard(deal, new Date())
  if (!isWaiting && (!isTodays || (await bridge.call('hasSeen', deal)))) return true
  const { daily, common, menu, players } = t()
  const choices = [
    [common.cancel, false],
    [action, true],
  ] as const
  const question = isWaiting
    ? { title: menu.unfinished, text: players.spoilsUnfinished }
    : { title: daily.todaysBoard, text: daily.todaysBoardHelp }
  if (!(await ask({ ...question, choices }))) return false
  // A game in hand would save itself as it was.
  if (isWaiting && route.value.screen === 'game') home()
  for (const game of await waiting()) await bridge.call('saveGame', withAssists(game, ['seen']))
  return true
}

/** Whether a new game may take the place of this saved one. If not, the saved one may go on. */
async function mayReplace(
  { game, score }: SavedGame,
  { deal, random, rival }: GameRequest,
): Promise<boolean> {
  const { menu, common, stages } = t()
  const { lasting } = kindRules(deal)
  const same = sameDeal(game.replay.deal, deal)
  const text = [
    game.daily && `${describeDaily(game.daily)}.`,
    kindRules(deal).apart && `${describeName(game.replay.deal)}.`,
    menu.unfinishedHelp(score),
    isAlwaysKept(game) && stages.keptInHistory,
  ]
  const choices = [
    [menu.continue, 'continue'],
    [menu.newGame, 'new'],
    [common.cancel, null],
  ] as const
  let choice: 'continue' | 'new' | null = 'new'
  const goesOn = lasting
    ? random && sameOptions(game.replay.deal.options, deal.options)
    : same && (await countsForTheDay(game))
  if (goesOn) choice = 'continue'
  else if (wasPlayed(game))
    choice = await ask({ title: menu.unfinished, text: text.filter(Boolean).join(' '), choices })
  if (choice === 'continue') await continueGame(game, same ? rival : undefined)
  if (choice === 'new') await abandon(game)
  return choice === 'new'
}

/** Asks before an unfinished game would be thrown away. */
export function startGame(request: Omit<GameRequest, 'versus'>): Promise<void> {
  return whileBusy(async () => {
    const { deal } = request
    // Leaving a game saves it, so that it is asked about like any other.
    if (route.value.screen === 'game') home()
    if (leadsToOpponents(request) || !(await whoPlays())) return
    const now = new Date()
    const isKept = (game: Game): boolean =>
      !sameDeal(game.replay.deal, deal) && !givesWay(game, deal, now)
    if (!todayIfDaily(deal, now) && !(await mayShow(deal, t().share.play, isKept))) return
    const saves = await bridge.call('savedGames')
    const saved =
      saves.find(({ game }) => sameDeal(game.replay.deal, deal)) ??
      saves.find(({ game }) => givesWay(game, deal, now))
    if (!saved || (await mayReplace(saved, request))) await dealGame(request)
  })
}

export function startMode(mode: ModeId, options?: Options): Promise<void> {
  return startGame({ deal: randomDeal(mode, options), random: true })
}

import {
  type Activity,
  type Deal,
  type Game,
  type Replay,
  type SharedGame,
  type SlotId,
  activityOf,
  activityRules,
  newDeal,
  rivalOf,
  sameDeal,
  slotOf,
  wasPlayed,
  withRival,
} from 'gemfall-core/internal/game'
import { isFirstTry, showsTodaysBoard, todayIfDaily } from 'gemfall-core/internal/progress'
import type { ModeId, Options } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../../electron/shared/contract.ts'
import { bridge } from '../state/bridge.ts'
import { back, go, home, route } from '../state/routes.ts'
import { changeSettings, settings } from '../state/settings.ts'
import { describeDaily, describeTitle } from '../text/describe.ts'
import { t } from '../text/text.ts'
import { askName } from '../ui/ask-name.tsx'
import { ask } from '../ui/dialogs.tsx'
import { isolated } from '../ui/player-name.tsx'

export interface GameRequest {
  readonly deal: Deal
  /** The deal came from a random seed, so Restart deals another. */
  readonly random?: boolean
  /** Another game of the same deal, to be played alongside. */
  readonly rival?: SharedGame
}

let starting = false

/** Loaded only when needed, since the launch waits for this file. */
const levels = () => import('./level/deals.ts')

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0
}

export function randomDeal(mode: ModeId, options: Options = settings.value.options[mode]): Deal {
  return newDeal(mode, randomSeed(), options)
}

export async function savedGameOf(slot: SlotId): Promise<SavedGame | undefined> {
  return (await bridge.call('savedGames')).find(({ game }) => slotOf(game.replay.deal) === slot)
}

async function countsForTheDay(game: Game): Promise<boolean> {
  return game.daily !== null && isFirstTry(game, await bridge.call('history'))
}

/** The first try at a daily deal is the one that counts, so it is finished rather than dropped. */
export async function abandon({ undone: _undone, ...game }: Game): Promise<void> {
  if (wasPlayed(game) && (await countsForTheDay(game))) await bridge.call('finishGame', game)
  else await bridge.call('discardSavedGame', slotOf(game.replay.deal))
}

function noteMode({ mode, level }: Deal): void {
  if (!level) changeSettings({ lastMode: mode })
}

function newGame(replay: Replay, activity: Activity): Game {
  const playedAt = new Date().toISOString()
  const name = settings.value.name ?? ''
  return { id: crypto.randomUUID(), name, playedAt, assists: [], daily: null, activity, replay }
}

/** With a `rival`, it goes on beside that game. */
export async function continueGame(saved: Game, rival?: SharedGame): Promise<void> {
  const { deal } = saved.replay
  const { best } = await bridge.call('beginGame', deal)
  const game: Game = {
    ...saved,
    // The first release did not note when a daily was begun, and this is the nearest time known.
    ...(saved.daily && wasPlayed(saved) && { begunAt: saved.begunAt ?? saved.playedAt }),
    activity: rival ? withRival(activityOf(saved), rival) : activityOf(saved),
  }
  const firstTry = await countsForTheDay(game)
  noteMode(deal)
  go('game', { game, best, firstTry, paused: deal.options.seconds !== null })
}

/** From the menu, which offers anyone's saved game. Another player's daily is not spent unasked. */
export async function continueFromMenu(game: Game): Promise<void> {
  if (game.name !== (settings.value.name ?? '') && (await countsForTheDay(game))) {
    const { daily, menu, common } = t()
    const name = isolated(game.name)
    const choices = [
      [common.cancel, false],
      [menu.continue, true],
    ] as const
    if (!(await ask({ title: daily.theirs(name), text: daily.theirsHelp(name), choices }))) return
  }
  await continueGame(game)
}

export async function recoverGame(slot: SlotId): Promise<void> {
  const saved = await savedGameOf(slot)
  if (saved) await continueGame(saved.game)
}

/** Deals at once, with no questions. Today's deal is the daily, however it is come by. */
async function dealGame({ deal: asked, random, rival }: GameRequest): Promise<void> {
  const deal = asked.level ? await (await levels()).vouchedFor(asked) : asked
  const { seen, best } = await bridge.call('beginGame', deal)
  const daily = todayIfDaily(deal, new Date())
  const alone: Activity = {
    kind: deal.level ? 'level' : daily ? 'daily' : random ? 'arcade' : 'chosen',
  }
  const activity = rival ? withRival(alone, rival) : alone
  const game: Game = {
    ...newGame({ deal, moves: [], end: 0 }, activity),
    daily,
    assists: seen ? ['seen'] : [],
  }
  const firstTry = await countsForTheDay(game)
  noteMode(deal)
  go('game', { game, best, firstTry, paused: false })
  const claimed = asked.level?.number
  if (claimed && !deal.level?.number) await (await levels()).tellIfLocked(claimed)
}

/** Plays on from the end of these moves. It counts in nothing, and takes no saved game's place. */
export function startPractice(from: Replay): void {
  const game = newGame(from, { kind: 'practice', from })
  go('game', { game, best: null, firstTry: false, paused: false })
}

/** What Restart gives in place of this game, which has been abandoned. */
export async function startAgain(game: Game): Promise<void> {
  const activity = activityOf(game)
  const { deal } = game.replay
  if ('from' in activity) startPractice(activity.from)
  else if (activityRules(game).restart === 'same-start')
    await dealGame({ deal, rival: rivalOf(game) })
  else if (deal.level) await dealGame({ deal: (await levels()).dealtAnew(deal, randomSeed()) })
  else {
    const next = randomDeal(deal.mode, deal.options)
    // Loaded only now, since the launch waits for this file.
    const { warmUpAgain } = await import('../medals/bot-dialogs.tsx')
    await dealGame({ deal: next, random: true, rival: await warmUpAgain(next, rivalOf(game)) })
  }
}

/** From this game, or its results, to where its activity came from. */
export function leadBack(game: Game): void {
  const place = activityRules(game).back
  if (place === 'review') return back()
  home()
  if (place === 'calendar') go('daily', {})
  if (place === 'map') go('journey', { level: game.replay.deal.level?.number })
}

/** Asks before today's board is shown in a way that would make the daily assisted. */
export async function mayShow(deal: Deal, action: string): Promise<boolean> {
  if (!showsTodaysBoard(deal, new Date()) || (await bridge.call('hasSeen', deal))) return true
  const { daily, common } = t()
  const choices = [
    [common.cancel, false],
    [action, true],
  ] as const
  return (await ask({ title: daily.todaysBoard, text: daily.todaysBoardHelp, choices })) === true
}

/** Whether a new game may take the place of this saved one. If not, the saved one may go on. */
async function mayReplace(
  { game, score }: SavedGame,
  { deal, rival }: GameRequest,
): Promise<boolean> {
  const { menu, common, daily } = t()
  const firstTry = await countsForTheDay(game)
  const same = sameDeal(game.replay.deal, deal)
  const own = game.name === settings.value.name
  // A daily's first try ends instead, or its player could choose which of two tries counts.
  const isKept = !own && !firstTry && wasPlayed(game)
  const text = [
    !own && menu.unfinishedOf(isolated(game.name)),
    game.daily && `${describeDaily(game.daily)}.`,
    deal.level && `${describeTitle(game.replay.deal)}.`,
    isKept ? menu.unfinishedKept(score) : menu.unfinishedHelp(score),
    firstTry && (wasPlayed(game) ? daily.spendsTry : daily.spoilsTry),
  ]
  const choices = [
    [menu.continue, 'continue'],
    [menu.newGame, 'new'],
    [common.cancel, null],
  ] as const
  let choice: 'continue' | 'new' | null = 'new'
  if (firstTry && same && own) choice = 'continue'
  else if (firstTry || wasPlayed(game)) {
    choice = await ask({ title: menu.unfinished, text: text.filter(Boolean).join(' '), choices })
  }
  if (choice === 'continue') await continueGame(game, same ? rival : undefined)
  if (choice === 'new')
    await (isKept ? bridge.call('putSaveAside', slotOf(game.replay.deal)) : abandon(game))
  return choice === 'new'
}

/** Asks for a name the first time, and before an unfinished game would be thrown away. */
export async function startGame(request: GameRequest): Promise<void> {
  if (starting) return
  const { deal } = request
  starting = true
  try {
    // Leaving a game saves it, so that it is asked about like any other.
    if (route.value.screen === 'game') home()
    if (settings.value.name === null && !(await askName())) return
    if (!todayIfDaily(deal, new Date()) && !(await mayShow(deal, t().share.play))) return
    const saved = await savedGameOf(slotOf(deal))
    if (!saved || (await mayReplace(saved, request))) await dealGame(request)
  } finally {
    starting = false
  }
}

export function startMode(mode: ModeId, options?: Options): Promise<void> {
  return startGame({ deal: randomDeal(mode, options), random: true })
}

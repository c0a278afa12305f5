import {
  type Assist,
  type Deal,
  type Game,
  type Replay,
  type SharedGame,
  newDeal,
} from 'gemfall-core/internal/game'
import { todayIfDaily } from 'gemfall-core/internal/progress'
import type { ModeId, Options } from 'gemfall-core/internal/rules'
import type { SavedGame } from '../../electron/shared/contract.ts'
import { bridge } from '../state/bridge.ts'
import { go, home, route } from '../state/routes.ts'
import { changeSettings, settings } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { askName } from '../ui/ask-name.tsx'
import { ask } from '../ui/dialogs.tsx'

export interface GameRequest {
  readonly deal: Deal
  /** The deal came from a random seed, so Restart deals another. */
  readonly random?: boolean
  readonly daily?: string | null
  readonly rival?: SharedGame
  /** Plays on from these moves and this game time, as an assisted game. */
  readonly from?: Pick<Replay, 'moves' | 'end'>
}

let starting = false

export function randomDeal(mode: ModeId, options: Options = settings.value.options[mode]): Deal {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1))
  return newDeal(mode, seed, options)
}

async function savedGameOf(mode: ModeId): Promise<SavedGame | undefined> {
  return (await bridge.call('savedGames')).find(({ game }) => game.replay.deal.mode === mode)
}

/** The first try at a daily deal is the one that counts, so it is finished rather than dropped. */
export function countsForTheDay({ daily, assists }: Game): boolean {
  return daily !== null && !assists.includes('seen')
}

export async function abandon(game: Game): Promise<void> {
  if (countsForTheDay(game)) await bridge.call('finishGame', game)
  else await bridge.call('discardSavedGame', game.replay.deal.mode)
}

export async function continueGame(game: Game): Promise<void> {
  const { deal } = game.replay
  const { best } = await bridge.call('beginGame', deal)
  const chosen = game.daily !== null || deal.board !== undefined
  changeSettings({ lastMode: deal.mode })
  go('game', { game, chosen, best, paused: deal.options.seconds !== null })
}

export async function recoverGame(mode: ModeId): Promise<void> {
  const saved = await savedGameOf(mode)
  if (saved) await continueGame(saved.game)
}

/** Deals at once, with no questions. */
export async function dealGame({
  deal,
  random,
  daily = null,
  rival,
  from,
}: GameRequest): Promise<void> {
  const { seen, best } = await bridge.call('beginGame', deal)
  const assists: Assist[] = seen || from ? ['seen'] : []
  const game: Game = {
    id: crypto.randomUUID(),
    name: settings.value.name ?? '',
    playedAt: new Date().toISOString(),
    assists,
    daily,
    replay: { deal, moves: from?.moves ?? [], end: from?.end ?? 0 },
  }
  changeSettings({ lastMode: deal.mode })
  go('game', { game, chosen: !random, best, rival, paused: false })
}

/** Whether a new game may take the place of this saved one. */
async function mayReplace({ game, score }: SavedGame, request: GameRequest): Promise<boolean> {
  const { menu, common } = t()
  const sameDaily = game.daily !== null && game.daily === request.daily && countsForTheDay(game)
  const choice = sameDaily
    ? 'continue'
    : game.replay.moves.length === 0 && !countsForTheDay(game)
      ? 'new'
      : await ask({
          title: menu.unfinished,
          text: menu.unfinishedHelp(score),
          choices: [
            [menu.continue, 'continue'],
            [menu.newGame, 'new'],
            [common.cancel, null],
          ],
        })
  if (choice === 'continue') await continueGame(game)
  if (choice === 'new') await abandon(game)
  return choice === 'new'
}

/** Asks for a name the first time, and before an unfinished game would be thrown away. */
export async function startGame(asked: GameRequest): Promise<void> {
  if (starting) return
  const request = {
    ...asked,
    daily: asked.daily ?? (asked.from ? null : todayIfDaily(asked.deal, new Date())),
  }
  starting = true
  try {
    // Leaving a game saves it, so that it is asked about like any other.
    if (route.value.screen === 'game') home()
    if (settings.value.name === null && !(await askName())) return
    const saved = await savedGameOf(request.deal.mode)
    if (!saved || (await mayReplace(saved, request))) await dealGame(request)
  } finally {
    starting = false
  }
}

export function startMode(mode: ModeId, options?: Options): Promise<void> {
  return startGame({ deal: randomDeal(mode, options), random: true })
}

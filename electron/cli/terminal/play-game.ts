import { sharedTargetsKey } from 'gemfall-core/internal/engine'
import { gameCode } from 'gemfall-core/internal/formats'
import {
  type Game,
  type Session,
  hasGoneOnElsewhere,
  kindRules,
  ownersOf,
  wasPlayed,
  withAssists,
} from 'gemfall-core/internal/game'
import { SessionBests, isFirstTry } from 'gemfall-core/internal/progress'
import type { Player } from '../../shared/player.ts'
import type { TerminalStorage } from '../../storage/terminal.ts'
import { describeOptions } from '../describe-options.ts'
import { describeUnread, reportUnsaved } from '../open-storage.ts'
import { complain, print } from '../output.ts'
import { describeStreak } from './daily.ts'
import { GameReferee } from './game-referee.ts'
import type { Keyboard } from './keyboard.ts'
import { canWait } from './kinds/kind.ts'
import { kindOfGame } from './kinds/kinds.ts'
import { MedalTargets } from './medal-targets.ts'
import { drawResults } from './results.ts'
import { bold, dim } from './style.ts'

/** For this long after time up, the end of a last hurried move is not taken for a menu choice. */
const LATE_MOVE_MS = 1000

const sessionBests = new SessionBests()

export interface Sitting {
  readonly keyboard: Keyboard
  readonly storage: TerminalStorage
  readonly folder: string
}

/** Plays a new or a waiting game until it ends or is left. `ended` is the game, if it was handed in. */
export async function playGame(
  sitting: Sitting,
  player: Player,
  begun: Game,
  isNew: boolean,
): Promise<{ readonly session: Session; readonly ended?: Game }> {
  const { keyboard, storage, folder } = sitting
  const { deal } = begun.replay
  const { players } = await storage.household()
  const isGentle = (id = player.id): boolean =>
    players.some((each) => each.id === id && each.gentle)
  const gentle = ownersOf({ owner: player.id, ...begun }).some(isGentle)
  const targets = new MedalTargets(deal, storage.targets)
  const { seen, best } = await storage.beginGame(deal)
  const isSeen = seen && isNew && kindRules(deal).assists
  const game = withAssists(begun, [gentle && 'gentle', isSeen && 'seen'])
  const kind = kindOfGame(game)
  const code = gameCode(deal)
  print(
    '',
    `${bold(kind.title(deal))}: ${describeOptions(deal)}.${code ? ` Game code: ${code}` : ''}`,
  )
  const unread = describeUnread(folder, storage.unread())
  if (unread) complain(`${unread}, so high scores and streaks may be wrong`)
  if (isSeen && code && kind.costOfHelp)
    print(`You have seen this board before, so ${kind.costOfHelp.result}.`)
  const firstTry = game.daily !== null && isFirstTry(game, await storage.dailyGames())
  if (game.daily) {
    print(
      `Today's daily board: ${firstTry ? 'this try counts.' : 'your first try is the one that counts.'}`,
    )
  }
  // A pipe has no one to keep waiting, and should be told the same each time.
  if (!keyboard.live && !sharedTargetsKey(deal)) await targets.settle(Infinity, keyboard.stopped)
  let saved = true
  const save = async (each: Game): Promise<void> => {
    const before = saved
    saved = await storage.saveGame(each)
    if (before && !saved) reportUnsaved(folder, 'game')
  }
  const terms = { kind, keyboard, best: best?.score ?? null, targets, firstTry, isGentle, save }
  const referee = new GameReferee(game, {
    ...terms,
    hasGoneOnElsewhere: async (each) => hasGoneOnElsewhere(each, await storage.savedGames()),
  })
  await referee.play()
  const { session, timedOut } = referee.round
  const waits = canWait(kind) && referee.isKept && !session.state.over
  if (referee.isElsewhere) print('This duel was continued somewhere else.')
  else if (!wasPlayed(referee.game) && !waits) {
    // The window keeps a race before its first move.
    if (session.state.over) await storage.discardSavedGame(game.id)
    if (!keyboard.ended) print('', 'You made no moves, so there is nothing to save.')
  } else if (session.state.over) await finish(sitting, player, referee, targets)
  else if (saved)
    print(...drawResults({ headline: `Your game of ${kind.title(deal)} waits for you.` }))
  if (timedOut) await keyboard.ignoreTyping(LATE_MOVE_MS)
  return { session, ...(session.state.over && { ended: referee.game }) }
}

async function finish(
  { keyboard, storage, folder }: Sitting,
  player: Player,
  { game: played, race, round: { session } }: GameReferee,
  targets: MedalTargets,
): Promise<void> {
  const { deal, state } = session
  const game = { ...played, replay: session.replay() }
  const finished = await storage.finishGame(game)
  const { id, score } = finished.summary
  if (!keyboard.ended && score > 0 && targets.isOpen(score)) {
    print('', dim('The bots are still setting the targets…'))
    await targets.settle(score, keyboard.stopped)
  }
  const medal = targets.offered && score > 0 ? targets.standing(score)?.medal : null
  if (finished.stored && medal !== undefined) await storage.keepMedals([{ id, medal }])
  const sessionBest = sessionBests.enter(finished.summary)
  const results = await kindOfGame(game).results({
    game,
    player,
    storage,
    deal,
    state,
    finished,
    sessionBest,
    targets,
  })
  const figures = [...(results.figures ?? [])]
  if (race) figures.push(['Race', race.describe(session)])
  if (game.daily)
    figures.push([
      'Daily board',
      `${game.daily}; ${await describeStreak(storage, player, game.daily)}`,
    ])
  print(...drawResults({ ...results, figures }))
  if (!finished.stored) reportUnsaved(folder, 'game')
}

import { effect } from '@preact/signals'
import { ownersOf } from 'gemfall-core/internal/game'
import {
  type Achievement,
  type AchievementId,
  type Summary,
  achievementsOfPlayer,
  awaitingReview,
} from 'gemfall-core/internal/progress'
import { bridge } from '../state/bridge.ts'
import { playerId } from '../state/players.ts'
import { route } from '../state/routes.ts'
import { changeSettings, settings } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { hasDialog } from '../ui/dialogs.tsx'
import { toast } from '../ui/toasts.tsx'
import { collectMisses } from './misses.ts'
import { reviewStored } from './reviews.ts'

/** Where the player is between games, so that work in the background and a message disturb nothing. */
const RESTING_SCREENS: ReadonlySet<string> = new Set(['menu', 'results', 'puzzles'])
/** A player who is only passing through is not held up by a reading of the history. */
const REST_MS = 1500
const MOST_NAMED = 4

interface Records {
  /** The player's own, newest first. */
  readonly games: readonly Summary[]
  readonly earned: readonly Achievement[]
}

async function loadRecords(player: string): Promise<Records> {
  const [history, saves, puzzles] = await Promise.all([
    bridge.call('history'),
    bridge.call('savedGames'),
    bridge.call('puzzleRecord', player),
  ])
  const games = history.filter(({ owner }) => owner === player)
  const all = achievementsOfPlayer(
    player,
    history,
    saves.map(({ game }) => game),
    puzzles,
  )
  return { games, earned: all.filter(({ earnedAt }) => earnedAt) }
}

/** Gives those that are news, and notes them as told: the caller shows them at once. */
function takeNews({ earned }: Records, wanted: (each: Achievement) => boolean): AchievementId[] {
  const { told } = settings.peek()
  // For a player from before achievements were told, what is there already is no news.
  const known = told ?? earned.map(({ id }) => id)
  const news = earned.flatMap((each) => (wanted(each) && !known.includes(each.id) ? each.id : []))
  if (!told || news.length > 0) changeSettings({ told: [...known, ...news] })
  return news
}

export interface Earned {
  readonly player: string
  readonly id: AchievementId
}

/** What a finished game was the first to earn, for its results. It is left untold if they have gone. */
export async function takeEarnedBy(summary: Summary, leaving: AbortSignal): Promise<Earned[]> {
  const owners = ownersOf(summary)
  const all = await Promise.all(
    owners.map(async (player) => ({ player, records: await loadRecords(player) })),
  )
  if (leaving.aborted || !owners.includes(playerId.peek())) return []
  const isByIt = ({ game }: Achievement): boolean => game?.id === summary.id
  return all.flatMap(({ player, records }) => {
    const isOwn = player === playerId.peek()
    const news = isOwn
      ? takeNews(records, isByIt)
      : records.earned.filter(isByIt).map(({ id }) => id)
    if (!isOwn && news.length > 0) void bridge.call('noteTold', player, news)
    return news.map((id) => ({ player, id }))
  })
}

function tell(ids: readonly AchievementId[]): void {
  const { achievements, statistics, review } = t()
  const named = ids.length > MOST_NAMED ? ids.slice(0, MOST_NAMED - 1) : ids
  const titles: string[] = named.map((id) => achievements[id].title)
  if (named.length < ids.length) titles.push(review.andMore(ids.length - named.length))
  toast(review.earned(statistics.newAchievements(ids.length), titles), 'screen', { personal: true })
}

/** A game that cannot be reviewed, or whose review cannot be stored, is tried only once. */
const tried = new Set<string>()

function tellNews(records: Records): void {
  const { screen, props } = route.peek()
  const onShow = screen === 'results' ? props.game.id : null
  const news = takeNews(records, ({ game }) => game?.id !== onShow)
  if (news.length > 0) tell(news)
}

/** Tells what is new, finds misses, and reviews the games that may have earned more, newest first. */
async function catchUp(player: string, leaving: AbortSignal): Promise<void> {
  for (;;) {
    const records = await loadRecords(player)
    if (leaving.aborted) return
    tellNews(records)
    await collectMisses(records.games, leaving)
    const next = awaitingReview(records.games).findLast(({ id }) => !tried.has(id))
    if (!next) return
    await reviewStored(next.id, leaving)
    if (!leaving.aborted) tried.add(next.id)
  }
}

/** Tells of the achievements that no results screen has: from a review, the terminal or a backup. */
export function watchAchievements(): void {
  let leaving = new AbortController()
  const look = (): void => {
    leaving.abort()
    leaving = new AbortController()
    const [{ signal }, player] = [leaving, playerId.value]
    if (!RESTING_SCREENS.has(route.value.screen) || hasDialog.value) return
    setTimeout(() => signal.aborted || void catchUp(player, signal), REST_MS)
  }
  effect(look)
  // What is no news is noted before the first game can add to it.
  effect(() => {
    const player = playerId.value
    if (settings.value.told !== null) return
    void loadRecords(player).then((records) => {
      if (player === playerId.peek()) takeNews(records, () => false)
    })
  })
  // A game may have been played in the terminal meanwhile.
  addEventListener('focus', look)
}

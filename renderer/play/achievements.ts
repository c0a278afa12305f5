import { effect } from '@preact/signals'
import {
  type Achievement,
  type AchievementId,
  type Summary,
  achievementsOfPlayer,
  awaitingReview,
} from 'gemfall-core/internal/progress'
import { MAX_TOLD } from '../../electron/shared/settings.ts'
import { bridge } from '../state/bridge.ts'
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

const keyOf = (id: AchievementId, name: string): string => `${id} ${name}`

interface Records {
  readonly history: readonly Summary[]
  readonly isEmpty: boolean
  readonly earnedBy: (name: string) => Achievement[]
}

/** Of puzzles, only this player's are read. */
async function loadRecords(player: string): Promise<Records> {
  const [history, saves, puzzles] = await Promise.all([
    bridge.call('history'),
    bridge.call('savedGames'),
    bridge.call('puzzleRecord', player),
  ])
  const unfinished = saves.map(({ game }) => game)
  const earnedBy = (name: string): Achievement[] =>
    achievementsOfPlayer(name, history, unfinished, name === player ? puzzles : undefined).filter(
      ({ earnedAt }) => earnedAt,
    )
  return {
    history,
    earnedBy,
    isEmpty: history.length + puzzles.tries.length + puzzles.rushes.length === 0,
  }
}

function noteTold(keys: readonly string[]): void {
  const { told } = settings.peek()
  if (!told || keys.some((key) => !told.includes(key)))
    changeSettings({ told: [...new Set([...(told ?? []), ...keys])].slice(-MAX_TOLD) })
}

/** On the first look, what is there already is no news. */
function noteKnown({ history, earnedBy }: Records): void {
  if (settings.peek().told) return
  const names = new Set(history.map(({ name }) => name))
  noteTold([...names].flatMap((name) => earnedBy(name).map(({ id }) => keyOf(id, name))))
}

/** What a finished game was the first to earn. The caller shows it, so it is not told again. */
export async function takeEarnedBy({ id, name }: Summary): Promise<AchievementId[]> {
  const records = await loadRecords(name)
  const earned = records.earnedBy(name).flatMap((each) => (each.game?.id === id ? each.id : []))
  noteKnown(records)
  noteTold(earned.map((each) => keyOf(each, name)))
  return earned
}

function tell(ids: readonly AchievementId[]): void {
  const { achievements, statistics, review } = t()
  const named = ids.length > MOST_NAMED ? ids.slice(0, MOST_NAMED - 1) : ids
  const titles: string[] = named.map((id) => achievements[id].title)
  if (named.length < ids.length) titles.push(review.andMore(ids.length - named.length))
  toast(review.earned(statistics.newAchievements(ids.length), titles), 'screen')
}

/** A game that cannot be reviewed, or whose review cannot be stored, is tried only once. */
const tried = new Set<string>()

function tellNews({ earnedBy }: Records, name: string): void {
  const { screen, props } = route.peek()
  const onShow = screen === 'results' ? props.game.id : null
  const told = new Set(settings.peek().told)
  const news = earnedBy(name)
    .filter(({ id, game }) => game?.id !== onShow && !told.has(keyOf(id, name)))
    .map(({ id }) => id)
  if (news.length > 0) tell(news)
  noteTold(news.map((id) => keyOf(id, name)))
}

/** Tells what is new, finds misses, and reviews the games that may have earned more, newest first. */
async function catchUp(leaving: AbortSignal): Promise<void> {
  const name = settings.peek().name ?? ''
  for (;;) {
    const records = await loadRecords(name)
    if (leaving.aborted || records.isEmpty) return
    noteKnown(records)
    tellNews(records, name)
    const theirs = records.history.filter((game) => game.name === name)
    await collectMisses(theirs, leaving)
    const next = awaitingReview(theirs).findLast(({ id }) => !tried.has(id))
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
    const { signal } = leaving
    if (!RESTING_SCREENS.has(route.value.screen) || hasDialog.value) return
    setTimeout(() => signal.aborted || void catchUp(signal), REST_MS)
  }
  effect(look)
  // A game may have been played in the terminal meanwhile.
  addEventListener('focus', look)
}

import { type Deal, isSeeded } from './deal.ts'
import type { Activity, SharedGame } from './game.ts'
import { kindRules } from './kinds.ts'

export interface ActivityRules {
  /** What Restart gives. */
  readonly restart: 'new-deal' | 'same-start'
  /** Where the player came from, and is led back to. */
  readonly back: 'menu' | 'calendar' | 'map' | 'workshop' | 'editor' | 'review'
  /** When over it enters the history, tables and statistics. */
  readonly counts: boolean
  /** It is saved as it goes, and can be continued when it has been left. */
  readonly waits: boolean
}

const ACTIVITIES: Readonly<Record<Activity['kind'], ActivityRules>> = {
  arcade: { restart: 'new-deal', back: 'menu', counts: true, waits: true },
  chosen: { restart: 'same-start', back: 'menu', counts: true, waits: true },
  daily: { restart: 'same-start', back: 'calendar', counts: true, waits: true },
  level: { restart: 'new-deal', back: 'menu', counts: true, waits: true },
  race: { restart: 'same-start', back: 'menu', counts: true, waits: true },
  trial: { restart: 'new-deal', back: 'editor', counts: true, waits: false },
  practice: { restart: 'same-start', back: 'review', counts: false, waits: false },
}

type Labelled = Pick<SharedGame, 'activity' | 'daily' | 'replay'>

type Alone = 'daily' | 'level' | 'arcade' | 'chosen'

/** Of a new game with no rival. `random` says that its seed was drawn, not chosen. */
export function activityFor(deal: Deal, daily: string | null, random: boolean): Alone {
  return kindRules(deal).apart ?? (daily ? 'daily' : random ? 'arcade' : 'chosen')
}

/** What a game that names no activity was played as. */
export function impliedActivity({ daily, replay: { deal } }: Labelled): Alone {
  return activityFor(deal, daily, isSeeded(deal))
}

export function activityOf(game: Labelled): Activity {
  return game.activity ?? { kind: impliedActivity(game) }
}

export function activityRules(game: Labelled): ActivityRules {
  const rules = ACTIVITIES[activityOf(game).kind]
  const { deal } = game.replay
  return rules.back === 'menu' ? { ...rules, back: kindRules(deal).back(deal) } : rules
}

export function rivalOf(game: Labelled): SharedGame | undefined {
  const activity = activityOf(game)
  return 'rival' in activity ? activity.rival : undefined
}

/** The same activity, with this game alongside. A rival's own rival is left behind. */
export function withRival(activity: Activity, game: SharedGame): Activity {
  const { activity: _activity, undone: _undone, ...rival } = game
  // A bot can play any deal, so a random one stays an arcade game, and Restart deals anew.
  if (activity.kind === 'arcade' && rival.bot) return { kind: 'arcade', rival }
  return { kind: activity.kind === 'daily' ? 'daily' : 'race', rival }
}

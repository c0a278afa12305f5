import { type LevelDraft, levelOf, mistakesIn } from 'gemfall-core/internal/formats'
import { activityRules, levelKey } from 'gemfall-core/internal/game'
import type { Summary } from 'gemfall-core/internal/progress'
import type { KeptLevel, SavedGame } from '../../../electron/shared/contract.ts'
import { bridge } from '../../state/bridge.ts'
import { keyOfKept } from '../../workshop/own-levels.ts'

/** A level on a shelf. What takes time to work out is asked for only when it is shown. */
export interface Listed {
  readonly id: string
  readonly draft: LevelDraft
  /** Unless it is the journey's, or known only from a try that waits. */
  readonly kept?: KeptLevel
  /** That try. */
  readonly saved?: SavedGame
  key(): string
  isFinished(): boolean
}

export interface Library {
  /** Everyone's, the last changed first. */
  readonly levels: readonly Listed[]
  /** Everyone's finished tries. */
  readonly games: readonly Summary[]
  /** The levels at which a try of the player's waits. */
  readonly waiting: readonly Listed[]
}

const finished = new Map<string, boolean>()

function listKept(kept: KeptLevel): Listed {
  const { id, draft, version } = kept
  const isFinished = (): boolean => {
    const known = finished.get(String(version)) ?? mistakesIn(draft).length === 0
    finished.set(String(version), known)
    return known
  }
  return { id, draft, kept, key: () => keyOfKept(kept), isFinished }
}

/** For one that is tidy and can be played. */
export function listLoose(draft: LevelDraft): Listed {
  const key = levelKey(draft)
  return { id: key, draft, key: () => key, isFinished: () => true }
}

function listWaiting(saved: SavedGame): Listed[] {
  const { game } = saved
  const file = activityRules(game).back === 'workshop' && levelOf(game.replay.deal)
  return file ? [{ ...listLoose(file), saved }] : []
}

export async function loadLibrary(): Promise<Library> {
  const [levels, games, saved] = await Promise.all([
    bridge.call('levels'),
    bridge.call('levelGames', 'everyone'),
    bridge.call('savedGames'),
  ])
  return { levels: levels.map(listKept), games, waiting: saved.flatMap(listWaiting) }
}

export function levelsOf({ levels }: Library, player: string): Listed[] {
  return levels.filter(({ kept }) => kept?.owner === player)
}

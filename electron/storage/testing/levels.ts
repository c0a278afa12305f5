import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import type { LevelDraft } from 'gemfall-core/internal/formats'
import type { KeptLevel } from '../../shared/contract.ts'
import type { Storage } from '../storage.ts'

/** A level whose moves tell it from others. It has a mistake: there is no moss to clear. */
export function drafted(moves: number, name = 'Pond'): LevelDraft {
  const rows = ['- . . . -', '. f ff f .', '. . 1+ . .', '. c . rr .', '- . . . -']
  const goals = [{ kind: 'remove', obstacle: 'moss', count: 0 }] as const
  return { level: { name, rows }, moves, colours: 5, goals }
}

/** One stroke in an editor that had opened this level. */
export function edit({ calls }: Pick<Storage, 'calls'>, opened: KeptLevel, draft: LevelDraft) {
  return calls.keepLevel(opened.id, draft, opened.origin, opened.version)
}

/** As a sync program that removes nothing would: the worst for old copies. */
export function copyLevels(from: string, to: string) {
  for (const kind of ['players', 'levels', 'deletions'])
    if (existsSync(join(from, kind)))
      cpSync(join(from, kind), join(to, kind), { recursive: true, force: false })
}

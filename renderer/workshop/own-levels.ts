// The ways by which a level becomes the player's own, and into the editor.
import { type LevelDraft, tidyLevel } from 'gemfall-core/internal/formats'
import { levelKey } from 'gemfall-core/internal/game'
import { blankLevel, copyOfLevel, unusedName } from 'gemfall-core/internal/workshop'
import type { KeptLevel } from '../../electron/shared/contract.ts'
import { whileBusy } from '../input/busy.ts'
import { whoPlays } from '../players/who-plays.ts'
import { bridge } from '../state/bridge.ts'
import { playerId } from '../state/players.ts'
import { type Screens, go, goFromMenu, route } from '../state/routes.ts'
import { noteStoredChange } from '../state/stored.ts'
import { t } from '../text/text.ts'

const keys = new Map<string, string>()

/** Worked out once for each version, since a shelf may hold hundreds. */
export function keyOfKept({ version, draft }: KeptLevel): string {
  const key = keys.get(String(version)) ?? levelKey(tidyLevel(draft))
  keys.set(String(version), key)
  return key
}

async function ownLevels(): Promise<KeptLevel[]> {
  return (await bridge.call('levels')).filter(({ owner }) => owner === playerId.peek())
}

const ownNames = async (): Promise<string[]> =>
  (await ownLevels()).map(({ draft }) => draft.level.name)

async function copyOf(draft: LevelDraft): Promise<LevelDraft> {
  return copyOfLevel(draft, t().levels.name(draft.level), await ownNames())
}

/** `undefined` if nobody says who is playing. */
export async function keepCopy(draft: LevelDraft): Promise<KeptLevel | undefined> {
  if (!(await whoPlays())) return undefined
  const { id } = await bridge.call('keepLevel', crypto.randomUUID(), await copyOf(draft), 'made')
  noteStoredChange()
  return (await ownLevels()).find((each) => each.id === id)
}

/** Back from the editor always leads to the workshop, wherever the level was come by. */
function openEditor(level: Screens['editor']['level']): void {
  if (route.peek().screen !== 'workshop') goFromMenu('workshop', { level: level.id })
  go('editor', { level })
}

/** It is kept from its first change. */
function openUnkept(draft: LevelDraft): void {
  openEditor({ id: crypto.randomUUID(), draft, origin: 'made' })
}

export async function editBlank(): Promise<void> {
  if (await whoPlays()) openUnkept(blankLevel(unusedName(t().workshop.untitled, await ownNames())))
}

export async function editCopy(draft: LevelDraft): Promise<void> {
  const kept = await keepCopy(draft)
  if (kept) openEditor(kept)
}

/** One that was sent stays as it came, and the changes go to a copy. */
export async function editLevel(level: KeptLevel): Promise<void> {
  if (level.origin === 'made') openEditor(level)
  else openUnkept(await copyOf(level.draft))
}

/** The level that the player has made, if there is one, which plays the same as this. */
export async function ownLike(draft: LevelDraft): Promise<KeptLevel | undefined> {
  const key = levelKey(tidyLevel(draft))
  return (await ownLevels()).find((each) => each.origin === 'made' && keyOfKept(each) === key)
}

/** Opens the player's own copy of any level, which is made if they have none. */
export function makeMine(draft: LevelDraft): Promise<void> {
  return whileBusy(async () => {
    if (!(await whoPlays())) return
    const own = await ownLike(draft)
    await (own ? editLevel(own) : editCopy(draft))
  })
}

// A level's card, with what its player may do to it.
import { dealWithSeed, starred, tidyLevel } from 'gemfall-core/internal/formats'
import type { KeptLevel } from '../../../electron/shared/contract.ts'
import { type CardAction, type CardLook, showCard } from '../../play/kinds/level/card.tsx'
import { storedGames } from '../../play/show-game.ts'
import { continueGame } from '../../play/start-game.ts'
import { startLevel } from '../../play/start-level.ts'
import { askForName } from '../../players/name-dialog.tsx'
import { sendLevel } from '../../share/sending-levels.tsx'
import { giveUp } from '../../share/unfinished.tsx'
import { bridge } from '../../state/bridge.ts'
import { playerId } from '../../state/players.ts'
import { noteStoredChange } from '../../state/stored.ts'
import { t } from '../../text/text.ts'
import { isolated } from '../../ui/player-name.tsx'
import { toast } from '../../ui/toasts.tsx'
import { offerUndo } from '../../ui/undo-deletion.ts'
import { knownStars } from '../../workshop/making.tsx'
import { editLevel, keepCopy, makeMine } from '../../workshop/own-levels.ts'
import type { Listed } from './listed.ts'
import { nameOf } from './shelf.tsx'

/** Takes the focus to the level of this id. */
type Seek = (id: string) => void

async function copy({ draft }: Listed, seek: Seek): Promise<void> {
  const kept = await keepCopy(draft)
  if (!kept) return
  seek(kept.id)
  toast(t().workshop.copied(isolated(kept.draft.level.name)))
}

async function rename(level: Listed, { id, draft, origin, version }: KeptLevel): Promise<void> {
  const { workshop } = t()
  const first = nameOf(level)
  const name = await askForName({ title: workshop.rename, help: () => workshop.renameHelp, first })
  if (!name || name === first) return
  await bridge.call('keepLevel', id, { ...draft, level: { ...draft.level, name } }, origin, version)
  noteStoredChange()
}

async function remove(level: Listed): Promise<void> {
  const deletion = await bridge.call('deleteLevel', level.id)
  if (deletion) await offerUndo(deletion, t().workshop.deleted(isolated(nameOf(level))))
  else noteStoredChange()
}

function actionsOn(level: Listed, seek: Seek): Pick<CardLook, 'actions' | 'asides'> {
  const { workshop, players } = t()
  const { draft, kept, saved } = level
  const copying: CardAction = ['copies', workshop.copy, () => copy(level, seek)]
  if (saved)
    return {
      asides: [
        ['pencil', workshop.makeMine, () => makeMine(draft)],
        ['close', players.giveUp, () => giveUp(saved)],
      ],
    }
  if (kept?.owner !== playerId.peek()) return { asides: [copying] }
  const editing: CardAction = ['pencil', workshop.edit, () => editLevel(kept)]
  const sending: CardAction = ['share', workshop.send, () => sendLevel(draft)]
  return {
    actions: level.isFinished() ? [editing, sending] : [editing],
    asides: [
      copying,
      ['tag', workshop.rename, () => rename(level, kept)],
      ['trash', workshop.delete, () => remove(level)],
    ],
  }
}

export async function openLevel(level: Listed, seek: Seek): Promise<void> {
  const { draft } = level
  // The card waits for no bots, so this deal is only to be looked at.
  const shown = dealWithSeed(starred(tidyLevel(draft), [0, 0]), 0)
  const chosen = await showCard(shown, storedGames, {
    title: isolated(nameOf(level)),
    stars: knownStars(draft, level.key()),
    flaw: level.isFinished() ? undefined : t().workshop.notFinishedHelp,
    ...actionsOn(level, seek),
  })
  if (chosen) await ('replay' in chosen ? continueGame(chosen) : startLevel(draft))
}

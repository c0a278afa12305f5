import { atOnce } from 'gemfall-core/internal/base'
import { packingWithRival } from 'gemfall-core/internal/formats'
import { type Game, changeBetween } from 'gemfall-core/internal/game'
import { bridge } from '../state/bridge.ts'

/** What main was last sent, and takes the next change to follow from. */
let sent: Game | null = null

/** Saves a game. Only what has changed is sent, so a long game costs no more than a short one. */
export async function sendSave(game: Game): Promise<void> {
  const change = sent && changeBetween(sent, game)
  sent = game
  try {
    if (!change) return await bridge.call('saveGame', atOnce(packingWithRival(game)))
    if (await bridge.call('saveChange', game.id, change)) return
  } catch (error) {
    sent = null
    throw error
  }
  const latest = sent
  sent = null
  if (latest) await sendSave(latest)
}

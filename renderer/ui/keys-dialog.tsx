import { plainAction } from '../input/keyboard.ts'
import { platform } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { Dialog } from './dialog.tsx'
import { showDialog } from './dialogs.tsx'

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> }
  }
}

let showing = false

/** Names the keys that lie where these letters do on a US keyboard. */
export async function steeringKeys(): Promise<(places: string) => string> {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined)
  // A dot stands for a place that this layout gives to a command.
  return (places) =>
    Array.from(places, (place) => {
      const code = `Key${place}`
      const key = layout?.get(code) ?? place
      return plainAction({ code, key }, true)?.kind === 'move' ? key.toUpperCase() : '·'
    }).join(' ')
}

export async function showKeys(): Promise<void> {
  if (showing) return
  showing = true
  const at = await steeringKeys()
  const { keys, game, common, rules, duelBoard } = t()
  const mac = platform.value === 'macos'
  const control = mac ? '⌘' : `${keys.control}+`
  const rows: readonly (readonly [action: string, keyboard: readonly string[], gamepad: string])[] =
    [
      [keys.move, ['↑ ← ↓ →', at('WASD')], keys.stick],
      [keys.diagonal, [at('QEZC'), 'Num 7 9 1 3'], keys.stick],
      [keys.select, [keys.space, keys.enter], 'A'],
      [keys.turn, ['← →'], '← →'],
      [duelBoard.readKey, ['↑'], '↑'],
      [keys.step, [`${keys.shift}+Tab`, 'Tab'], 'LT RT'],
      [keys.back, [keys.escape], 'B'],
      [game.pause, ['P'], 'Start'],
      [game.hint, ['H'], 'X'],
      [rules.title, ['R'], 'L3 R3'],
      [game.undo, ['U', `${control}Z`], 'LB'],
      [game.redo, ['Y', `${control}Y`], 'RB'],
      [common.mute, ['M'], 'Y'],
      [common.fullscreen, [mac ? '⌃⌘F' : 'F11'], '–'],
      [keys.thisList, ['?', 'F1'], 'Select'],
    ]
  await showDialog<null>((answer) => (
    <Dialog title={keys.title} wide onDismiss={() => answer(null)}>
      <table class="table keys">
        <thead>
          <tr>
            <th>{keys.action}</th>
            <th>{keys.keyboard}</th>
            <th>{keys.gamepad}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([action, keyboard, gamepad]) => (
            <tr key={action}>
              <td>{action}</td>
              <td>
                {keyboard.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </td>
              <td>{gamepad}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="buttons">
        <button class="button primary" onClick={() => answer(null)}>
          {common.close}
        </button>
      </div>
    </Dialog>
  ))
  showing = false
}

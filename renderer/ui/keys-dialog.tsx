import { plainAction } from '../input/keyboard.ts'
import { route } from '../state/routes.ts'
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

type Row = readonly [action: string, keyboard: readonly string[], gamepad: string]

/** The editor gives some keys and buttons other work, and has a list of its own. */
function keyRows(at: (places: string) => string): Row[] {
  const { keys, game, common, rules, duelBoard, editor, journey } = t()
  const mac = platform.value === 'macos'
  const control = mac ? '⌘' : `${keys.control}+`
  const arrows = ['↑ ← ↓ →', at('WASD')]
  const confirm = [keys.space, keys.enter]
  const [undo, redo] = [
    ['U', `${control}Z`],
    ['Y', `${control}Y`],
  ]
  const controls: Row[] = [
    [keys.turn, ['← →'], '← →'],
    [keys.step, [`${keys.shift}+Tab`, 'Tab'], 'LT RT'],
    [keys.back, [keys.escape], 'B'],
  ]
  const last: Row[] = [
    [common.fullscreen, [mac ? '⌃⌘F' : 'F11'], '–'],
    [keys.thisList, ['?', 'F1'], 'Select'],
  ]
  if (route.peek().screen === 'editor')
    return [
      [editor.keys.move, arrows, keys.stick],
      [editor.keys.paint, confirm, 'A'],
      [editor.keys.sweep, [`${keys.space}+→`, `${keys.shift}+→`], 'A+→'],
      [keys.erase, [editor.keys.delete], 'X'],
      [editor.keys.brush, [',', '.'], 'LB RB'],
      [editor.keys.quick, ['0–7', 'E H F R G C V J L B'], '–'],
      [editor.mirror, ['I'], '–'],
      [game.undo, undo, 'Y'],
      [game.redo, redo, 'L3 R3'],
      [journey.play, ['P'], 'Start'],
      ...controls,
      [common.mute, ['M'], '–'],
      ...last,
    ]
  return [
    [keys.move, arrows, keys.stick],
    [keys.diagonal, [at('QEZC'), 'Num 7 9 1 3'], keys.stick],
    [keys.select, confirm, 'A'],
    ...controls.toSpliced(1, 0, [duelBoard.readKey, ['↑'], '↑']),
    [game.pause, ['P'], 'Start'],
    [game.hint, ['H'], 'X'],
    [rules.title, ['R'], 'L3 R3'],
    [game.undo, undo, 'LB'],
    [game.redo, redo, 'RB'],
    [common.mute, ['M'], 'Y'],
    ...last,
  ]
}

export async function showKeys(): Promise<void> {
  if (showing) return
  showing = true
  const rows = keyRows(await steeringKeys())
  const { keys, common } = t()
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

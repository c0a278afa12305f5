import type { JSX } from 'preact'
import { DIAGONAL, type KeyUse, STRAIGHT } from '../input/bindings.ts'
import { route } from '../state/routes.ts'
import { changeSettings, platform, settings } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { announce } from './announce.tsx'
import { chooseKey } from './choose-key.tsx'
import { Dialog } from './dialog.tsx'
import { showDialog } from './dialogs.tsx'
import { labelOfUse, nameOfUse, readLayout } from './key-labels.ts'
import './keys-dialog.css'

const ARROWS: Partial<Record<KeyUse, string>> = {
  up: '↑',
  left: '←',
  down: '↓',
  right: '→',
  upLeft: '↖',
  upRight: '↗',
  downLeft: '↙',
  downRight: '↘',
}

let showing = false

type Row = readonly [action: string, own: readonly KeyUse[], fixed: readonly string[], pad: string]

/** The editor gives some keys and buttons other work, and has a list of its own. */
function keyRows(): Row[] {
  const { keys, duelBoard, editor, journey } = t()
  const mac = platform.value === 'macos'
  const control = mac ? '⌘' : `${keys.control}+`
  const row = (use: KeyUse, pad: string, ...fixed: string[]): Row => [
    nameOfUse(use),
    [use],
    fixed,
    pad,
  ]
  const controls: Row[] = [
    [keys.turn, [], ['← →'], '← →'],
    [keys.step, [], [`${keys.shift}+Tab`, 'Tab'], 'LT RT'],
    row('fullscreen', '–', mac ? '⌃⌘F' : 'F11'),
    row('keys', 'Select', '?', 'F1'),
  ]
  if (route.peek().screen === 'editor')
    return [
      [editor.keys.move, STRAIGHT, ['↑ ← ↓ →'], keys.stick],
      [editor.keys.paint, ['confirm'], [keys.enter], 'A'],
      [editor.keys.sweep, [], [`${keys.enter}+→`, `${keys.shift}+→`], 'A+→'],
      [keys.erase, [], [editor.keys.delete], 'X'],
      [editor.keys.brush, [], [',', '.'], 'LB RB'],
      [editor.keys.quick, [], ['0–7', 'E H F R G C V J L B'], '–'],
      [editor.mirror, [], ['I'], '–'],
      row('undo', 'Y', `${control}Z`),
      row('redo', 'L3 R3', `${control}Y`),
      [journey.play, [], ['P'], 'Start'],
      row('back', 'B', keys.escape),
      row('mute', '–'),
      ...controls,
    ]
  return [
    [keys.move, STRAIGHT, ['↑ ← ↓ →'], keys.stick],
    [keys.diagonal, DIAGONAL, ['Num 7 9 1 3'], keys.stick],
    row('confirm', 'A', keys.enter),
    row('back', 'B', keys.escape),
    row('pause', 'Start'),
    row('hint', 'X'),
    row('rules', 'L3 R3'),
    row('undo', 'LB', `${control}Z`),
    row('redo', 'RB', `${control}Y`),
    row('mute', 'Y'),
    [keys.solution, [], ['← →'], '← →'],
    [duelBoard.readKey, [], ['↑'], '↑'],
    ...controls,
  ]
}

function OwnKey({ use }: { use: KeyUse }): JSX.Element {
  const { keys } = t()
  const label = labelOfUse(use)
  return (
    <button
      type="button"
      class={label ? 'button own-key' : 'button own-key none'}
      aria-label={`${nameOfUse(use)}: ${label ?? keys.none}`}
      onClick={() => chooseKey(use)}
    >
      {ARROWS[use] && <small>{ARROWS[use]}</small>}
      {label}
    </button>
  )
}

function restoreKeys(): void {
  changeSettings({ keys: {} })
  announce(t().keys.restored)
}

function KeyList({ close }: { close: () => void }): JSX.Element {
  const { keys, common } = t()
  return (
    <Dialog title={keys.title} wide onDismiss={close}>
      <p>{keys.help}</p>
      <table class="table keys">
        <thead>
          <tr>
            <th>{keys.action}</th>
            <th>{keys.yours}</th>
            <th>{keys.also}</th>
            <th>{keys.gamepad}</th>
          </tr>
        </thead>
        <tbody>
          {keyRows().map(([action, own, fixed, pad]) => (
            <tr key={action}>
              <td>{action}</td>
              <td>
                {own.map((use) => (
                  <OwnKey key={use} use={use} />
                ))}
              </td>
              <td>
                {fixed.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </td>
              <td>{pad}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="buttons">
        <button class="button primary" autofocus onClick={close}>
          {common.close}
        </button>
        <button
          class="button"
          disabled={Object.keys(settings.value.keys).length === 0}
          onClick={restoreKeys}
        >
          {keys.restore}
        </button>
      </div>
    </Dialog>
  )
}

export async function showKeys(): Promise<void> {
  if (showing) return
  showing = true
  await readLayout()
  await showDialog<null>((answer) => <KeyList close={() => answer(null)} />)
  showing = false
}

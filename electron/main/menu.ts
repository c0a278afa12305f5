import type { MenuItemConstructorOptions as Item } from 'electron'
import { MODES, MODE_IDS } from 'gemfall-core/internal/rules'
import type { Command } from '../shared/contract.ts'
import type { NativeText } from '../shared/native-text.ts'

const LINE: Item = { type: 'separator' }

/** It has no Reload, which would wipe a game, and takes no key that the page uses. */
export function menuTemplate(
  text: NativeText,
  mac: boolean,
  send: (command: Command) => void,
): Item[] {
  const item = (label: string, command: Command, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => send(command),
  })
  const onMac = (...items: Item[]): Item[] => (mac ? items : [])
  const elsewhere = (...items: Item[]): Item[] => (mac ? [] : items)
  const about = item(text.about, { kind: 'show', screen: 'about' })
  const settings = item(text.settings, { kind: 'show', screen: 'settings' }, 'CmdOrCtrl+,')
  const exit = item(mac ? text.quit : text.exit, { kind: 'exit' }, 'CmdOrCtrl+Q')
  const roles = (...names: (keyof NativeText & Item['role'])[]): Item[] =>
    names.map((role) => ({ role, label: text[role] }))

  return [
    ...onMac({
      label: 'Gemfall',
      submenu: [about, LINE, settings, LINE, ...roles('hide', 'hideOthers', 'unhide'), LINE, exit],
    }),
    {
      label: text.game,
      submenu: [
        {
          label: text.newGame,
          submenu: MODE_IDS.map((mode, place) =>
            item(
              text.modes[mode] ?? MODES[mode].title,
              { kind: 'new-game', mode },
              `CmdOrCtrl+${place + 1}`,
            ),
          ),
        },
        item(text.open, { kind: 'open' }, 'CmdOrCtrl+O'),
        LINE,
        item(text.pause, { kind: 'pause' }),
        item(text.mute, { kind: 'mute' }),
        ...elsewhere(LINE, settings, LINE, exit),
      ],
    },
    // Without these, the usual keys do nothing in a text box on macOS. The page sees a key first.
    ...onMac({
      label: text.edit,
      submenu: [...roles('undo', 'redo'), LINE, ...roles('cut', 'copy', 'paste', 'selectAll')],
    }),
    {
      label: text.view,
      submenu: [
        item(text.workshop, { kind: 'show', screen: 'workshop' }),
        item(text.scores, { kind: 'show', screen: 'scores' }),
        item(text.history, { kind: 'show', screen: 'history' }),
        item(text.statistics, { kind: 'show', screen: 'statistics' }),
        LINE,
        { role: 'togglefullscreen', label: text.fullscreen },
      ],
    },
    ...onMac({ role: 'window', label: text.window, submenu: roles('minimize', 'zoom', 'close') }),
    {
      role: 'help',
      label: text.help,
      submenu: [item(text.keys, { kind: 'keys' }), ...elsewhere(about)],
    },
  ]
}

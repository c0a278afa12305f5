import type { MenuItemConstructorOptions as Item } from 'electron'
import { expect, test } from 'vitest'
import { NATIVE_TEXT } from '../shared/native-text.ts'
import { chooseLanguage } from '../shared/settings.ts'
import { menuTemplate } from './menu.ts'

function flatten(items: Item[]): Item[] {
  return items.flatMap((item) => [
    item,
    ...flatten(Array.isArray(item.submenu) ? item.submenu : []),
  ])
}

test.each([true, false])(
  'the menu cannot reload and leaves the page its keys (macOS: %s)',
  (mac) => {
    const items = flatten(menuTemplate(NATIVE_TEXT.de, mac, () => {}))
    const roles = items.map(({ role }) => role)
    expect(roles.join()).not.toMatch(/reload|viewMenu|devtools/i)
    expect(roles.includes('paste')).toBe(mac)
    for (const { accelerator, label, type } of items) {
      if (accelerator) expect(accelerator).toMatch(/^CmdOrCtrl\+[^ZY]$/)
      if (type !== 'separator') expect(label).toBeTruthy()
    }
  },
)

test.each([
  [['pt-BR', 'en-US'], 'pt'],
  [['ja', 'de_AT.UTF-8'], 'de'],
  [['fry'], 'en'],
  [[], 'en'],
])('a system that prefers %j gets %s', (preferred, language) => {
  expect(chooseLanguage(preferred)).toBe(language)
})

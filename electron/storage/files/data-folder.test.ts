import { expect, test } from 'vitest'
import { defaultDataFolder } from './data-folder.ts'

test.each([
  ['linux', {}, '/home/a', '/home/a/.config/Gemfall'],
  ['linux', { XDG_CONFIG_HOME: '/x' }, '/home/a', '/x/Gemfall'],
  ['darwin', { XDG_CONFIG_HOME: '/x' }, '/Users/a', '/Users/a/Library/Application Support/Gemfall'],
  ['win32', { APPDATA: 'D:\\Roaming' }, 'C:\\Users\\a', 'D:\\Roaming\\Gemfall'],
  ['win32', {}, 'C:\\Users\\a', 'C:\\Users\\a\\AppData\\Roaming\\Gemfall'],
] as const)('on %s with %o', (platform, env, home, folder) => {
  expect(defaultDataFolder(platform, env, home)).toBe(folder)
})

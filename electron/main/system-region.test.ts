import { expect, test } from 'vitest'
import { systemRegion } from './system-region.ts'

test.each([
  ['en-CA', {}, 'CA'],
  ['zh-Hans-FI', {}, 'FI'],
  ['es-419', {}, '419'],
  ['de-DE@euro', {}, 'DE'],
  ['en-US@rg=fizzzz', {}, 'FI'],
  ['en-US@calendar=iso8601;rg=gbsct', {}, 'GB'],
  ['en-US', { LC_TIME: 'de_CH.UTF-8' }, 'CH'],
  ['pt-BR', { LC_ALL: 'pt_BR.ISO-8859-1', LC_TIME: 'de_CH.UTF-8' }, 'BR'],
  ['en-GB', { LC_ALL: '', LC_TIME: '' }, 'GB'],
  ['en-US@posix', {}, null],
  ['en-US@posix', { LC_ALL: 'C.UTF-8' }, null],
  ['fr', {}, null],
  ['', {}, null],
])('the region of %s with %o is %s', (locale, env, region) => {
  expect(systemRegion(locale, env)).toBe(region)
})

import { expect, test } from 'vitest'
import { atOnce } from '../base/work.ts'
import { levelCode, readLevelCode, readLevelFile, writeLevelFile } from '../formats/index.ts'
import { dayOrder, generating } from './index.ts'

test('a generated level comes back from its file and its code, without its day', () => {
  const file = atOnce(generating(dayOrder('2026-03-01')))
  const sent = { ok: true, value: { ...file, level: { ...file.level, day: undefined } } }
  expect(readLevelFile(writeLevelFile(file))).toEqual(sent)
  expect(readLevelCode(levelCode(file))).toEqual(sent)
})

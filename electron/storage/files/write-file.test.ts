import { readFileSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import type { Notice } from '../shared/contract.ts'
import { Disk } from './disk.ts'
import { newFolder } from '../testing/open.ts'
import { writeWhole } from './write-file.ts'

vi.mock('node:fs/promises', { spy: true })
vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }))

const refusal = (code: string) => Object.assign(new Error(code), { code })

test('a folder that is there is not made again, which Windows refuses for the root of a drive', async () => {
  const folder = newFolder()
  await writeWhole(join(folder, 'a.gemfall'), 'a')
  expect(mkdir).not.toHaveBeenCalled()
  await writeWhole(join(folder, 'new/b.gemfall'), 'b')
  expect(readFileSync(join(folder, 'new/b.gemfall'), 'utf8')).toBe('b')
})

test.each([
  ['EPERM', 3, []],
  ['EBUSY', 3, []],
  ['EPERM', Infinity, ['locked']],
  ['EROFS', 1, ['read-only']],
  ['EACCES', 1, ['read-only']],
  ['ENOSPC', 1, ['full']],
])('a write that meets %s %d times is told of as %j', async (code, times, causes) => {
  const { notices, writer } = new Disk(newFolder())
  const told: Notice[] = []
  notices.listen((notice) => told.push(notice))
  let tries = 0
  const written = await writer.write('file', async () => {
    if (++tries <= times) throw refusal(code)
  })
  expect(told).toEqual(causes.map((cause) => ({ kind: 'cannot-save', cause })))
  expect(written).toBe(causes.length === 0)
})

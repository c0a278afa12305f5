import { expect, test } from 'vitest'
import { errorOf, valueOf } from '../testing/play.ts'
import { type Format, migrate } from './versions.ts'

const FORMAT: Format = {
  migrations: [
    ({ name, ...rest }) => ({ ...rest, names: [name] }),
    (fields) => ({ ...fields, age: 0 }),
  ],
}

test.each([
  { formatVersion: 1, name: 'Ada' },
  { formatVersion: 2, names: ['Ada'] },
  { formatVersion: 3, names: ['Ada'], age: 0 },
])('version $formatVersion is brought up to the latest', (json) => {
  expect(valueOf(migrate(FORMAT, json))).toEqual({ formatVersion: 3, names: ['Ada'], age: 0 })
})

test.each([
  [{ formatVersion: 4 }, 'newer'],
  [{ formatVersion: 0 }, 'no-version'],
  [{ formatVersion: '1' }, 'no-version'],
  [null, 'no-version'],
])('%j is %s', (json, error) => {
  expect(errorOf(migrate(FORMAT, json))).toBe(error)
})

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type Chunks, type Line, chunksAt, chunksIn, linesIn } from './read-lines.ts'
import { decodeText } from './read-text.ts'
import { newFolder } from '../testing/open.ts'

async function read(chunks: Chunks, maxLength = 1000) {
  const lines: Line[] = []
  for await (const some of linesIn(chunks, maxLength)) {
    if (some === 'unreadable') throw new Error(some)
    lines.push(...some)
  }
  return lines
}

test('however a text is saved and cut into chunks, its lines are those of the whole', async () => {
  const unit = fc.constantFrom('a', '{"b":1}', 'é', '💎', ' ', '\n', '\r\n', '\r', '\r\r\n')
  const encodings = [
    (text: string) => Buffer.from(text),
    (text: string) => Buffer.from(`\ufeff${text}`),
    (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  ]
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit, maxLength: 60, size: 'max' }),
      fc.constantFrom(...encodings),
      fc.integer({ min: 8, max: 20 }),
      async (text, encode, chunkBytes) => {
        const bytes = encode(`{"format":"gemfall-backup"}${text}`)
        const lines = await read(chunksIn(bytes, chunkBytes))
        expect(lines.map((line) => line.text)).toEqual(decodeText(bytes).match(/\S[^\n]*/g))
        const shares = [0, ...lines.flatMap(({ from, to }) => [from, to]), 1]
        expect(shares).toEqual(shares.toSorted((a, b) => a - b))
      },
    ),
    { seed: 1, numRuns: 300 },
  )
})

test('a line that is too long is not held, and costs only itself', async () => {
  const lines = await read(chunksIn(Buffer.from(`one\n${'x'.repeat(50)}\ntwo`), 8), 10)
  expect(lines.map(({ text }) => text)).toEqual(['one', null, 'two'])
})

test('a file is refused unread if it is missing, a folder or too large', () => {
  const folder = newFolder()
  writeFileSync(join(folder, 'large'), 'eleven long')
  const causes = ['gone', '.', 'large'].map((name) => chunksAt(join(folder, name), 10))
  expect(causes).toMatchObject([{ error: 'missing' }, { error: 'folder' }, { error: 'too-large' }])
})

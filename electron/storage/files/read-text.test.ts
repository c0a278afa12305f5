import { execFileSync, spawn } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { decodeText, readText } from './read-text.ts'
import { newFolder } from '../testing/open.ts'

const TEXT = '{\n  "name": "Zoë 💎"\n}\n'
const little = (text: string) => Buffer.from(text, 'utf16le')

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['CRLF', Buffer.from(TEXT.replaceAll('\n', '\r\n'))],
  ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16 LE with a mark and CRLF', little(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['UTF-16 BE with a mark', little(`\ufeff${TEXT}`).swap16()],
])('%s reads as clean text', (_name, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT)
})

test('a file is read up to the limit, and each refusal names its cause', () => {
  const folder = newFolder()
  const file = join(folder, 'five')
  writeFileSync(file, '12345')
  expect(readText(file, 5)).toEqual({ ok: true, value: '12345' })
  expect(readText(file, 4)).toEqual({ ok: false, error: 'too-large' })
  expect(readText(folder, 5)).toEqual({ ok: false, error: 'folder' })
  expect(readText(join(folder, 'none'), 5)).toEqual({ ok: false, error: 'missing' })
})

describe.skipIf(process.platform === 'win32')('with no size', () => {
  test('an endless device is refused', () => {
    expect(readText('/dev/zero', 2 ** 20)).toEqual({ ok: false, error: 'too-large' })
  })

  test('a pipe is read to its end', () => {
    const pipe = join(newFolder(), 'pipe')
    execFileSync('mkfifo', [pipe])
    spawn('sh', ['-c', 'yes 12 | head -n 50000 > "$0"', pipe])
    expect(readText(pipe, 2 ** 20)).toEqual({ ok: true, value: '12\n'.repeat(50_000) })
  })
})

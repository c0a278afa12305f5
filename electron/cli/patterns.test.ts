import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { expandPatterns } from './patterns.ts'

const WINDOWS = process.platform === 'win32'

function folderOf(names: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'gemfall [1] (a)-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), '')
  }
  return folder
}

test.each([
  ['*.txt', ['2.txt', '10.txt'], ['.hidden.txt', 'a/3.txt', '2_txt']],
  ['**.txt', ['2.txt'], ['a/3.txt']],
  ['.*', ['.hidden'], ['shown']],
  ['set ?/*', ['set 1/a', 'set 2/a'], ['set 10/a', 'set 1/deeper/a']],
  ['[ab]*', ['[ab] copy'], ['a']],
  ['!*', ['!first'], ['second']],
  ['{a,b}?', ['{a,b}1'], ['a1']],
  ['*(1).txt', ['board (1).txt'], ['1.txt', '.txt']],
  ['*/(old)/?', ['a/(old)/1'], ['a/old/1']],
  ['caf\u00e9*', ['cafe\u03011'], ['cafe1']],
])('%s gives %j, in order, and not %j', async (pattern, wanted, others) => {
  const folder = folderOf([...wanted, ...others])
  // On Windows no relative path leads to another drive, where the temporary folder may be.
  const way = relative('.', folder)
  for (const typed of [folder, isAbsolute(way) ? way : `.${sep}${way}`]) {
    const under = (name: string) => typed + sep + name.replaceAll('/', sep)
    expect(await expandPatterns([under(pattern)])).toEqual(wanted.map(under))
  }
})

test.skipIf(WINDOWS)('a real name is no pattern, and a pattern with no match stays', async () => {
  const folder = folderOf(['a*', 'ab', '[a]'])
  const names = ['a*', '[a]', 'z*', 'none/*', 'ab/*'].map((name) => join(folder, name))
  expect(await expandPatterns(names)).toEqual(names)
})

test('brackets, braces and other marks stand for themselves', async () => {
  const marks = `ab1 !#$%&'()+,-.;=@[]^_\`{}~${WINDOWS ? '' : '|":'}`.split('')
  const word = fc.string({ unit: fc.constantFrom(...marks), minLength: 1, maxLength: 4 })
  await fc.assert(
    fc.asyncProperty(word, word, word, word, async (a, b, c, d) => {
      const folder = folderOf([`${a}x${b}z/${c}y${d}z`, 'other/file'])
      const found = await expandPatterns([join(folder, `${a}?${b}z/${c}*${d}z`)])
      expect(found).toEqual([join(folder, `${a}x${b}z/${c}y${d}z`)])
    }),
    { seed: 1, numRuns: 200 },
  )
})

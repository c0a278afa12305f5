import { readFileSync, readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { boardFixture, boardsIn } from '../../testing/board-files.ts'

const REFUSED = [expect.stringMatching(/^this is not a board or a replay: Gemfall opens boards/)]

test.each(['a-note.txt', 'a-list.txt'])('%s is not a board', (name) => {
  expect(boardsIn(boardFixture(name).toString())).toEqual(REFUSED)
})

test.each([
  'Dear Bob,\nsee you\nDad',
  'Call me\n5551234',
  'hi',
  'egg\nham\njam',
  'Ann\nBob\nEve',
  '1. milk\n2. eggs',
  '555 1234\n555 4321',
  '10 10 20\n10 20 20',
  '2024-01-05\n2024-02-11',
  '12:30\n13:45',
  'name,age\nAda,36\nBob,41',
  'id,qty\n1,2\n2,5\n3,1',
  'Ada,1,2\nBob,2,1',
  'x = 1\ny = 2',
  '#!/bin/sh\nls\npwd',
  '<a>\n<b>1</b>\n</a>',
  '["milk","eggs"]',
  '{"name":"x","keywords":["buffer","buffer from"]}',
  '{"testIn":"5\\nhello world"}',
  'A long letter.\n'.repeat(500),
  'word '.repeat(1000),
  '\ufffdPNG\n\u001a\n\0\0\0\nIHDR\0\0\0\u0001\0\0\0\u0001\b\u0006',
  '\0'.repeat(2 ** 21),
])('nor is text %#', (text) => expect(boardsIn(text), text.slice(0, 60)).toEqual(REFUSED))

test.each([
  ['cabbage\nbeef\negg', 'line 2: ragged'],
  ['apples\npears\n\nsoap\nrice', 'line 1: ragged'],
  ['#include <a.h>\n#define X 1', 'it holds no tiles'],
])('%j is refused for its rows', (text, cause) => {
  expect(boardsIn(text)).toEqual([expect.stringContaining(cause)])
})

test('nor is any source file of this folder', () => {
  const folder = new URL('.', import.meta.url)
  // The tests quote boards.
  const sources = readdirSync(folder).filter((name) => /(?<!\.test)\.ts$/.test(name))
  expect(sources).toContain('read.ts')
  for (const name of sources) {
    expect(boardsIn(readFileSync(new URL(name, folder), 'utf8')), name).toEqual(REFUSED)
  }
})

test.each([
  ['xxo\noxo', '221/121'],
  ['XYZ\nXXY', '123/112'],
  ['RGBY\nPROB', '5216/4531'],
  ['Level 2\n11221', '11221'],
  ['c1,c2,c3\n1,1,2\n1,2,2', '112/122'],
  ['012\n345\n600', '123/456/711'],
  ['1 1 2; 1 2 2; 3 3 1', '112/122/331'],
  ['[1,-1,2;1,2,2]', '1.2/122'],
  ['1 1 2 / 1 2 2', '112/122'],
  ['1.23/1223/3312', '1.23/1223/3312'],
  ['1; 1; 2', '112'],
  ['Shopping\nbeef\ncafe', '2556/3165'],
  ['const b = [\n[1,2],\n[3,4]\n];', '12/34'],
  ['2025-03-01\n112\n122', '112/122'],
  ['1.22\n1.33', '1.22/1.33'],
])('but %j is one', (text, rows) => expect(boardsIn(text)).toEqual([rows]))

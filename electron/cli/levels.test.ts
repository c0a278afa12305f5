import { describe, expect, test } from 'vitest'
import { playLevel } from 'gemfall-core/internal/engine'
import { levelDeal } from 'gemfall-core/internal/formats'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { moveName } from 'gemfall-core/internal/rules'
import { builtCommand, jsonLines } from './testing/command.ts'

const { run, file } = builtCommand()
const lines = (...typed: string[]) => ({ input: `${typed.join('\n')}\n` })

/** c1 d1 wins it, and c4 c5 does not. */
const TEXT = `moves: 1
colours: 6
goals: frost
stars: 10 90000
1  1  5  1 -
3  4  1  6 4c
5  6  3  4 rr
4  3  6  5 m
2f 2f 5f 2 3
`
const MINE = file('Mine.txt', TEXT)

describe.concurrent('levels on the command line', () => {
  test('levels measures a file and a level of the journey, and names a mistake', async () => {
    const bad = file('bad.txt', TEXT.replace('frost', 'relics'))
    const { out, err, status } = await run(['levels', MINE, bad, '11', '--tries', '4', '--json'])
    expect(jsonLines(out)).toMatchObject([
      { level: MINE, name: 'Mine', moves: 1, wins: { casual: 1, engine: 1 } },
      { level: 11, moves: journeyLevel(11).moves },
    ])
    expect(err).toBe('gemfall: bad.txt: line 3: the goal cannot be met: the board has no relic\n')
    expect(status).toBe(1)
  })

  test('the level in the help can be pasted as it stands', async () => {
    const { out: help } = await run(['levels', '--help'])
    const [example] = /^ +name:.*?\n\n/ms.exec(help)
    const { out, err } = await run(['levels', file('help.txt', example), '--tries', '1', '--json'])
    expect(err).toBe('')
    expect(jsonLines(out)).toMatchObject([{ name: 'Cold Feet', moves: 20 }])
  })

  test('a bot’s level verifies with its stars', async () => {
    const { out } = await run(['autoplay', '--level', MINE, '--bot', 'casual'])
    const verified = await run(['verify', '-', '--json'], { input: out })
    expect(jsonLines(verified.out)).toMatchObject([{ won: true, stars: 2, medal: null }])
  })

  test('verify and play name a level of the journey only if it is that level', async () => {
    const { out: own } = await run(['autoplay', '--level', '1', '--bot', 'engine'])
    const changed = file('changed.gemfall', own.replace('"number": 1,', '"number": 60,'))
    const { out } = await run(['verify', file('own.gemfall', own), changed])
    expect(out).toMatch(
      /own.gemfall: Level 1, First Light, won.*\nchanged.gemfall: First Light, won/,
    )
    expect((await run(['play', changed], lines('3'))).out).toContain('New game  (First Light)')
  })

  test('a level of nothing but wilds is measured', async () => {
    const rows = `${'*'.repeat(16)}\n`.repeat(16)
    const wilds = file('wilds.txt', `moves: 1\ngoals: 100 points\n${rows}`)
    const { out } = await run(['levels', wilds, '--tries', '2', '--json'])
    expect(jsonLines(out)).toMatchObject([{ wins: { random: 1, casual: 1, engine: 1 } }])
  })

  test('a level is lost, reviewed, and won on the same deal', async () => {
    const { out } = await run(
      ['play', MINE],
      lines('1', 'Ann', 'e5 d5', 'c4 c5', 'r', 's', 'c1 d1'),
    )
    expect(out).toMatch(/ 6 {2}\[4\]\n.* R\n.* m\n.* 2~ {2}2~ {2}5~ [^]*Goals: frost 3 to go/)
    expect(out).toMatch(/e5 is a hole[^]*Not won[^]*c1 d1\. It wins the level[^]*2 of 3 stars/)
  })

  test('a win in the journey leads to the next level', async () => {
    const { moves } = playLevel(levelDeal(journeyLevel(1), 1), 'engine')
    const typed = lines('1', '', ...moves.map(({ move }) => moveName(move)), 'l')
    const { out } = await run(['play', '--level', '1', '--seed', '1'], typed)
    expect(out).toMatch(/Won![^]*Next level[^]*Level 2, .*: /)
  })

  test('a flag cannot change a level', async () => {
    expect(await run(['play', '--level', '1', '--moves', '99'])).toMatchObject({ status: 2 })
  })
})

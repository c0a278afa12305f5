// The levels that a player made or was sent, and how a code is typed or pasted.
import { randomUUID } from 'node:crypto'
import { CASUAL_AIMS, LEVEL_DIFFICULTIES } from 'gemfall-core/internal/engine'
import {
  type LevelDraft,
  describeLevelProblem,
  looksLikeLevelCode,
  mistakesIn,
  tidyLevel,
  soundCode,
} from 'gemfall-core/internal/formats'
import { levelKey } from 'gemfall-core/internal/game'
import { bestStars, triesAtLevel } from 'gemfall-core/internal/progress'
import type { KeptLevel } from '../../shared/contract.ts'
import type { Player } from '../../shared/player.ts'
import { randomSeed } from '../deal-flags.ts'
import { isCutShort, readCode } from '../level-codes.ts'
import { makeLevel } from '../making.ts'
import { plural, print, printable } from '../output.ts'
import type { Keyboard } from './keyboard.ts'
import type { Sitting } from './play-game.ts'
import { bold, dim } from './style.ts'
import { drawStars, quote } from './texts.ts'

/** With the lines around them, they fit 24 rows. */
const ON_A_PAGE = 15
/** The rest of a paste has arrived by then. */
const PASTE_MS = 100
const NEEDS_MENDING = 'That level is not finished. Its editor in the window shows what it needs.'

/** The level of a code that begins in this line and may go on in the next. `null` if it is bad. */
export async function takeCode(keyboard: Keyboard, first: string): Promise<LevelDraft | null> {
  let text = first
  while (isCutShort(text)) {
    const more = await keyboard.ask('The rest of the code (Enter if there is none)> ')
    if (!more) break
    text += `\n${more}`
  }
  // Words that were pasted after the code would answer the next question.
  await keyboard.ignoreTyping(PASTE_MS)
  const read = readCode(text)
  if (!read.ok) print(`Not opened: ${describeLevelProblem(read.error)}.`)
  return read.ok ? read.value : null
}

function whole({ draft }: KeptLevel): LevelDraft | null {
  const tidy = tidyLevel(draft)
  return mistakesIn(tidy).length === 0 ? tidy : null
}

/** The name comes last, so that its width and its direction move nothing else. */
async function showPage(
  { storage }: Sitting,
  levels: readonly KeptLevel[],
  first: number,
): Promise<void> {
  const games = await storage.levelGames()
  const lines: string[] = []
  for (const [at, kept] of levels.slice(first, first + ON_A_PAGE).entries()) {
    const draft = whole(kept)
    const stars =
      draft && bestStars(triesAtLevel(games, levelKey(draft)), kept.owner, draft.level.stars)
    const about = draft ? plural(draft.moves, 'move') : 'unfinished'
    lines.push(
      [
        bold(`${first + at + 1}`.padStart(3)),
        stars === null ? '   ' : drawStars(stars),
        dim(`${about.padEnd(10)}  ${kept.origin}`),
        printable(kept.draft.level.name),
      ].join('  '),
    )
  }
  const left = levels.length - first - lines.length
  print(
    '',
    bold('My levels'),
    ...(levels.length === 0 ? ['  None yet. The workshop in the window makes them.'] : lines),
    ...(left > 0 ? [`  ${bold('m')}  ${left} more`] : []),
    `  ${bold('s')}  Surprise me  ${dim('(or type easy or hard)')}`,
    `Paste a level's code to play it.${levels.length > 0 ? ' To send level 1, type code 1.' : ''}`,
  )
}

/** Asks until there is a level to play, which is then among the player's. `null` goes back. */
export async function chooseLevel(sitting: Sitting, player: Player): Promise<LevelDraft | null> {
  const { keyboard, storage } = sitting
  const levels = (await storage.levels()).filter(({ owner }) => owner === player.id)
  let first = 0
  await showPage(sitting, levels, first)
  for (;;) {
    const line = await keyboard.ask('Which level (Enter to go back)> ')
    const word = line?.toLowerCase().replaceAll(/[\s.)]/g, '')
    if (!line || !word || /^(b|back|exit|q|quit)$/.test(word)) return null
    const difficulty = /^s(urprise(me)?)?$/.test(word)
      ? 'medium'
      : LEVEL_DIFFICULTIES.find((each) => each === word)
    const [, sends, number] = /^(c|code)?(\d+)$/.exec(word) ?? []
    const kept = levels[Number(number) - 1]
    if (looksLikeLevelCode(line)) {
      const draft = await takeCode(keyboard, line)
      if (draft) return tidyLevel((await storage.keepSentLevel(draft)).draft)
    } else if (difficulty) {
      const order = { seed: randomSeed(), aim: CASUAL_AIMS[difficulty] }
      const file = await makeLevel(order, keyboard.stopped)
      await storage.keepLevel(randomUUID(), file, 'made')
      return file
    } else if (kept) {
      const draft = whole(kept)
      if (draft && !sends) return draft
      print((draft && soundCode(draft)) ?? NEEDS_MENDING)
    } else if (/^m(ore)?$/.test(word)) {
      first = first + ON_A_PAGE < levels.length ? first + ON_A_PAGE : 0
      await showPage(sitting, levels, first)
    } else {
      const numbers = levels.length > 1 ? `a number from 1 to ${levels.length}, ` : ''
      print(
        `${quote(line)} is not one of them. Type ${levels.length === 1 ? '1, ' : numbers}s or a level's code.`,
      )
    }
  }
}

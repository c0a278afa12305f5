import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { atOnce } from 'gemfall-core/internal/base'
import { writeReplay } from 'gemfall-core/internal/formats'
import { type Deal, type Game, Session, checkReplay, newDeal } from 'gemfall-core/internal/game'
import { DUEL_SWAPS } from 'gemfall-core/internal/rules'
import { asOwned } from '../kinds/game-ids.ts'
import { SAVES } from '../kinds/saved-game.ts'
import { playerIdFor } from '../kinds/schemas.ts'

/** A game of the first legal move each time. Its id and its date follow from `number`. */
export function playedGame(
  number: number,
  {
    deal = newDeal('blitz', number),
    moves = 3,
    ...label
  }: Partial<Game> & { deal?: Deal; moves?: number } = {},
): Game {
  const session = new Session(deal)
  for (let played = 0; played < moves; played++) {
    session.settle()
    const [move] = session.moves()
    if (move) session.play(move)
  }
  session.settle()
  return {
    id: `game-${String(number).padStart(6, '0')}`,
    name: 'Ada',
    playedAt: new Date(Date.UTC(2026, 0, 1, number)).toISOString(),
    assists: [],
    daily: null,
    replay: session.replay(),
    ...label,
  }
}

/** Ada's duel, likewise: against Bo and to its end, unless `label` says otherwise. */
export function playedDuel(
  number: number,
  label: Parameters<typeof playedGame>[1] = {},
): Game & { readonly owner: string } {
  const game = playedGame(number, {
    deal: newDeal('duel', number),
    moves: DUEL_SWAPS,
    versus: { side: 0, against: { name: 'Bo', owner: playerIdFor('Bo') } },
    ...label,
  })
  return { ...game, owner: game.owner ?? playerIdFor(game.name) }
}

export function scoreOf({ replay }: Game): number {
  const checked = checkReplay(replay)
  if (!checked.ok) throw new Error(checked.error.cause)
  return checked.value.score
}

export function replayText(game: Game): string {
  return writeReplay(game, scoreOf(game))
}

/** The game with one more move: the legal move of that number. */
export function playOn(game: Game, choice: number): Game {
  const session = Session.resume(game.replay)
  const moves = session.moves()
  const move = moves[choice % moves.length]
  if (move) session.play(move)
  session.settle()
  return { ...game, replay: session.replay() }
}

/** A saved game, and how it ended on each of two machines. */
export function twoEndings(number: number) {
  const save = playedGame(number)
  return { save, here: playOn(save, 0), there: playOn(playOn(save, 1), 0) }
}

export function saveText(game: Game): string {
  return atOnce(SAVES.write(asOwned(game)))
}

/** Without what the storage adds to it. */
export function bare({ owner: _owner, order: _order, ...game }: Game): Game {
  return game
}

/** The file of the record with this id, whose name has a random part. */
export function fileOf(folder: string, kind: string, id: string): string {
  const names = readdirSync(join(folder, kind))
  const [name, ...others] = names.filter((each) => each.startsWith(id) && !each.endsWith('.bak'))
  if (!name || others.length > 0) throw new Error(`${id} is not one of ${names.join(', ')}`)
  return `${kind}/${name}`
}

export function putGame(folder: string, game: Game): void {
  mkdirSync(join(folder, 'games'), { recursive: true })
  writeFileSync(join(folder, 'games', `${game.id}.gemfall`), replayText(game))
}

/** Every file under a folder, with its text. */
export function contentsOf(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => [file.replaceAll('\\', '/'), readFileSync(join(folder, file), 'utf8')] as const)
  return Object.fromEntries(files)
}

/** The ways in which a file is found spoilt after a power cut or a careless edit. */
export const DAMAGE = {
  'cut short': (text: string) => text.slice(0, Math.floor(text.length * 0.6)),
  emptied: () => '',
  'filled with NULs': (text: string) => '\0'.repeat(text.length),
  'of the wrong shape': () => '[1, 2, 3]\n',
}

export function fromNewerVersion(text: string): string {
  return text.replace(/"formatVersion": ?\d+/, '"formatVersion": 99')
}

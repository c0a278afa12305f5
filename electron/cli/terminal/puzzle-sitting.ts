import { randomUUID } from 'node:crypto'
import { BANK } from 'gemfall-core/internal/bank'
import { Rng } from 'gemfall-core/internal/base'
import {
  DIFFICULTIES,
  type Difficulty,
  type Opening,
  type PuzzleRecord,
  type PuzzleTry,
  dailyPuzzle,
  isRated,
  isRepeat,
  localDate,
  newTry,
  openingAt,
  ratedOpening,
  ratingChange,
  sourceOfFound,
  sourceOfTodays,
  withSteps,
} from 'gemfall-core/internal/progress'
import {
  type FoundPuzzle,
  type Theme,
  attemptEnding,
  isOpen,
  openAttempt,
  puzzleCode,
  resultOf,
} from 'gemfall-core/internal/puzzles'
import type { Player } from '../../shared/player.ts'
import { randomSeed } from '../deal-flags.ts'
import { describeUnread, reportUnsaved } from '../open-storage.ts'
import { complain, print } from '../output.ts'
import { describeStreak } from './daily.ts'
import { describeRating, tryResults } from './kinds/puzzle.ts'
import type { Sitting } from './play-game.ts'
import { PuzzleReferee } from './puzzle-referee.ts'
import { drawResults } from './results.ts'
import { bold } from './style.ts'
import { quote } from './texts.ts'

interface Setting extends Sitting {
  readonly player: Player
  readonly themes?: readonly Theme[] | undefined
}

/** `undefined` is the next rated puzzle. */
type Wish = FoundPuzzle | 'daily' | undefined

const DIFFICULTY_HELP: Readonly<Record<Difficulty, string>> = {
  easier: 'rated puzzles below your rating',
  normal: 'near it',
  harder: 'above it',
}

/** One puzzle after another, until the player leaves. */
export class PuzzleSitting {
  readonly #setting: Setting
  #cannotSave = false

  constructor(setting: Setting) {
    this.#setting = setting
  }

  async run(first: Wish): Promise<void> {
    const { storage, folder, player, themes } = this.#setting
    const ofThemes = themes ? ` of ${themes.length > 1 ? 'these themes' : 'this theme'}` : ''
    for (let wish: Wish | 'exit' = first; wish !== 'exit';) {
      const record = await storage.puzzleRecord(player.id)
      const attempt = await this.#choose(wish, record)
      if (!attempt) return print(`You have tried every puzzle${ofThemes}.`)
      this.#introduce(attempt, record)
      const unread = describeUnread(folder, storage.unread('puzzles'))
      if (unread) complain(`${unread}, so your rating may be wrong, and this try may not count`)
      const repeat = isRepeat(record, attempt, localDate(new Date()))
      const tried = await this.#play(attempt)
      if (tried) await this.#conclude(tried, repeat)
      wish = tried && (isOpen(tried) ? 'exit' : await this.#askNext())
    }
  }

  /** Gives the try as it was left, or nothing if it made way for one of another difficulty. */
  async #play(attempt: PuzzleTry): Promise<PuzzleTry | undefined> {
    const { keyboard, storage } = this.#setting
    let [tried, madeWay] = [attempt, false]
    const choose = async (puzzleDifficulty: Difficulty): Promise<void> => {
      await storage.changeSettings({ puzzleDifficulty })
      madeWay = tried.source.kind === 'rated' && !resultOf(tried) && tried.moves.length === 0
      if (madeWay) referee.leave()
      else print(`Rated puzzles are ${puzzleDifficulty} from the next one on.`)
    }
    await this.#keep(tried)
    const referee = new PuzzleReferee(
      openAttempt(tried.puzzle, { steps: tried }),
      keyboard,
      (steps) => this.#keep((tried = withSteps(tried, steps, new Date()))),
      DIFFICULTIES.map((word) => ({ word, help: DIFFICULTY_HELP[word], run: () => choose(word) })),
    )
    await referee.play()
    return madeWay ? undefined : tried
  }

  /** A try that was left open, here or in the window, is taken up again. */
  async #choose(wish: Wish, record: PuzzleRecord): Promise<PuzzleTry | undefined> {
    const { storage, player } = this.#setting
    const { left, fresh } = await this.#opening(wish, record)
    const [id, at] = [randomUUID(), new Date().toISOString()]
    const open = left ? await storage.loadTry(left) : null
    return open ?? (fresh && newTry({ id, name: player.name, owner: player.id, at, ...fresh }))
  }

  async #opening(wish: Wish, record: PuzzleRecord): Promise<Opening> {
    const { storage, themes } = this.#setting
    if (!wish) {
      const difficulty = (await storage.household()).settings.puzzleDifficulty
      return ratedOpening(BANK, record, { difficulty, themes }, new Rng(randomSeed()))
    }
    const date = localDate(new Date())
    const found = wish === 'daily' ? { puzzle: dailyPuzzle(BANK, date), inBank: true } : wish
    const { puzzle } = found
    const source = sourceOfFound(BANK, found, date)
    const opening = openingAt(record, puzzle, source, date)
    return source.kind === 'daily' && !opening.left
      ? openingAt(record, puzzle, sourceOfTodays(record, date), date)
      : opening
  }

  #introduce(attempt: PuzzleTry, record: PuzzleRecord): void {
    const { puzzle, source, name, moves } = attempt
    const title = source.kind === 'daily' ? `The puzzle of ${source.date}` : `Puzzle ${puzzle.id}`
    const code = puzzleCode(
      puzzle,
      BANK.some(({ id }) => id === puzzle.id),
    )
    const { difficulty = 'normal' } = source.kind === 'rated' ? source : {}
    const stake = resultOf(attempt)
      ? 'This try is already a miss.'
      : isRated(record, attempt)
        ? 'This try is rated.'
        : 'This try is not rated.'
    print(
      '',
      ...(this.#setting.player.gentle
        ? [`${bold(title)}. Code: ${code}`]
        : [
            `${bold(title)}, estimated at ${puzzle.rating}. Code: ${code}`,
            `Your rating${name && `, ${name}`}: ${describeRating(record.rating)}`,
            stake,
          ]),
      ...(difficulty === 'normal' ? [] : [`Difficulty: ${difficulty}`]),
      ...(moves.length > 0 ? ['It goes on from where you left it.'] : []),
    )
  }

  async #keep(attempt: PuzzleTry): Promise<void> {
    const { storage, folder } = this.#setting
    if ((await storage.keepTry(attempt)) || this.#cannotSave) return
    this.#cannotSave = true
    reportUnsaved(folder, 'try')
  }

  async #conclude(played: PuzzleTry, repeat: boolean): Promise<void> {
    const { storage, player } = this.#setting
    const record = await storage.puzzleRecord(player.id)
    // The window may have had this try open too.
    const attempt = (await storage.loadTry(played.id)) ?? played
    const { source, puzzle, begunAt } = attempt
    const points = ratingChange(record, attempt)
    const ending = attemptEnding(openAttempt(puzzle, { steps: attempt, repeat }))
    if (ending || !this.#cannotSave) print(...drawResults(tryResults(ending, puzzle)))
    if (points !== undefined && !player.gentle) {
      const change = `${points < 0 ? '' : '+'}${points}`
      print(`Your rating: ${bold(describeRating(record.rating))} (${change})`)
    }
    if (source.kind === 'daily' && begunAt) {
      const streak = await describeStreak(storage, player, source.date)
      print(`Daily puzzle of ${source.date}; ${streak}`)
    }
  }

  async #askNext(): Promise<Wish | 'exit'> {
    for (;;) {
      const line = await this.#setting.keyboard.ask(
        'Next (Enter), easier, harder, normal, daily or exit> ',
      )
      const word = line?.toLowerCase() ?? 'exit'
      const difficulty = DIFFICULTIES.find((each) => each === word)
      if (difficulty) await this.#setting.storage.changeSettings({ puzzleDifficulty: difficulty })
      if (['exit', 'quit', 'q'].includes(word)) return 'exit'
      if (['daily', 'd'].includes(word)) return 'daily'
      if (difficulty || ['', 'next', 'n'].includes(word)) return undefined
      print(`${quote(word)} is not one of them.`)
    }
  }
}

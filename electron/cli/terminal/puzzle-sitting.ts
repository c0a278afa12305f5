import { randomUUID } from 'node:crypto'
import { BANK } from 'gemfall-core/internal/bank'
import { Rng } from 'gemfall-core/internal/base'
import {
  DIFFICULTIES,
  type Difficulty,
  type PuzzleRecord,
  type PuzzleTry,
  type TrySource,
  dailyPuzzle,
  isOpen,
  isRated,
  isRepeat,
  localDate,
  newTry,
  nextPuzzle,
  openTry,
  ratingHistory,
  ratingOf,
  resultOf,
  sourceOfTodays,
} from 'gemfall-core/internal/progress'
import {
  type FoundPuzzle,
  type RatedPuzzle,
  type Theme,
  puzzleCode,
} from 'gemfall-core/internal/puzzles'
import type { TerminalStorage } from '../../storage/terminal.ts'
import { randomSeed } from '../deal-flags.ts'
import { InputError, report } from '../failure.ts'
import { describeUnread } from '../open-storage.ts'
import { complain, print } from '../output.ts'
import { describeStreak } from './daily.ts'
import type { Keyboard } from './keyboard.ts'
import { PuzzleRound } from './puzzle-round.ts'
import { describeRating } from './puzzle-texts.ts'
import { bold } from './style.ts'
import { quote } from './texts.ts'

interface Setting {
  readonly keyboard: Keyboard
  readonly storage: TerminalStorage
  readonly folder: string
  readonly name: string
  readonly theme?: Theme | undefined
}

/** `undefined` is the next rated puzzle. */
type Wish = FoundPuzzle | 'daily' | undefined

/** One puzzle after another, until the player leaves. */
export class PuzzleSitting {
  readonly #setting: Setting
  #difficulty: Difficulty = 'normal'
  #cannotSave = false

  constructor(setting: Setting) {
    this.#setting = setting
  }

  async run(first: Wish): Promise<void> {
    const { keyboard, storage, folder, name, theme } = this.#setting
    for (let wish: Wish | 'exit' = first; wish !== 'exit'; wish = await this.#askNext()) {
      const record = await storage.puzzleRecord(name)
      const attempt = this.#choose(wish, record)
      if (!attempt) return print(`You have tried every puzzle${theme ? ' of this theme' : ''}.`)
      this.#introduce(attempt, record)
      const unread = describeUnread(folder, storage.unread('puzzles'))
      if (unread) complain(`${unread}, so your rating may be wrong, and this try may not count`)
      const round = new PuzzleRound(attempt, (each) => this.#keep(each))
      await round.play(keyboard)
      await this.#conclude(round.attempt)
      if (isOpen(round.attempt)) return
    }
  }

  /** A try that was left open, here or in the window, is taken up again. */
  #choose(wish: Wish, record: PuzzleRecord): PuzzleTry | undefined {
    const { name, theme } = this.#setting
    const begin = (puzzle: RatedPuzzle, source: TrySource): PuzzleTry =>
      newTry({ id: randomUUID(), name, at: new Date().toISOString(), puzzle, source })
    const date = localDate(new Date())
    // Today's puzzle is the daily, however it is come by.
    if (wish === 'daily' || wish?.puzzle.id === dailyPuzzle(BANK, date).id) {
      const open = openTry(record, ({ source }) => source.kind === 'daily' && source.date === date)
      return open ?? begin(dailyPuzzle(BANK, date), sourceOfTodays(record, date))
    }
    if (wish) {
      const open = openTry(record, ({ puzzle }) => puzzle.id === wish.puzzle.id)
      return open ?? begin(wish.puzzle, { kind: wish.inBank ? 'bank' : 'shared' })
    }
    const open = openTry(record, ({ source }) => source.kind === 'rated' && source.theme === theme)
    if (open) return open
    const puzzle = nextPuzzle(
      BANK,
      record,
      { difficulty: this.#difficulty, theme },
      new Rng(randomSeed()),
    )
    return puzzle && begin(puzzle, { kind: 'rated', ...(theme && { theme }) })
  }

  #introduce(attempt: PuzzleTry, record: PuzzleRecord): void {
    const { puzzle, source, name, moves } = attempt
    const title = source.kind === 'daily' ? `The puzzle of ${source.date}` : `Puzzle ${puzzle.id}`
    const code = puzzleCode(
      puzzle,
      BANK.some(({ id }) => id === puzzle.id),
    )
    const stake = resultOf(attempt)
      ? 'This try is already a miss.'
      : isRated(record, attempt)
        ? 'This try is rated.'
        : 'This try is not rated.'
    print(
      '',
      `${bold(title)}, estimated at ${puzzle.rating}. Code: ${code}`,
      `Your rating${name && `, ${name}`}: ${describeRating(ratingOf(record))}`,
      stake,
      ...(moves.length > 0 ? ['It goes on from where you left it.'] : []),
    )
  }

  async #keep(attempt: PuzzleTry): Promise<void> {
    const { storage, folder } = this.#setting
    if ((await storage.keepTry(attempt)) || this.#cannotSave) return
    this.#cannotSave = true
    report(
      new InputError(
        folder,
        'the try could not be saved: the folder is full or cannot be written to',
      ),
    )
  }

  async #conclude(played: PuzzleTry): Promise<void> {
    const { storage, name } = this.#setting
    const record = await storage.puzzleRecord(name)
    // The window may have had this try open too.
    const attempt = record.tries.find(({ id }) => id === played.id) ?? played
    const { solved, shown, source, puzzle, begunAt } = attempt
    const point = ratingHistory(record).find((each) => each.attempt.id === attempt.id)
    const first = resultOf(attempt) === 'passed'
    if (solved && isRepeat(record, attempt)) print('', bold('Solved!'))
    else if (solved)
      print('', bold(first ? 'Solved at the first try!' : 'Solved, though not at the first try.'))
    else if (shown) print('', 'That was the solution.')
    else if (!this.#cannotSave) print('The puzzle waits for you.')
    if (!isOpen(attempt)) print(`Themes: ${puzzle.themes.join(', ')}`)
    if (point) {
      const change = `${point.change < 0 ? '' : '+'}${point.change}`
      print(`Your rating: ${bold(describeRating(ratingOf(record)))} (${change})`)
    }
    if (source.kind === 'daily' && begunAt) {
      const streak = describeStreak(name, await storage.dailies(), source.date, record.tries)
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
      this.#difficulty = difficulty ?? this.#difficulty
      if (['exit', 'quit', 'q'].includes(word)) return 'exit'
      if (['daily', 'd'].includes(word)) return 'daily'
      if (difficulty || ['', 'next', 'n'].includes(word)) return undefined
      print(`${quote(word)} is not one of them.`)
    }
  }
}

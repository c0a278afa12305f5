import { MAX_SEED } from 'gemfall-core/internal/base'
import { modesWith } from 'gemfall-core/internal/game'
import { MODES, MODE_IDS, type Range } from 'gemfall-core/internal/rules'
import type { Arguments, CommandName, Flag } from './arguments.ts'

/** A command takes exactly the options that its help describes. */
export interface CommandEntry {
  /** Only when it is asked for, so that a quick command starts quickly. */
  readonly load: () => Promise<{ run(args: Arguments): void | Promise<void> }>
  readonly usage: string
  /** For the list of commands. */
  readonly summary?: string
  readonly description: string
  readonly options: Partial<Record<Flag, string>>
  /** Printed as it stands, below the options. */
  readonly notes?: string
  readonly examples: readonly string[]
}

function table(rows: readonly (readonly string[])[]): string {
  const width = (col: number): number => Math.max(...rows.map((row) => row[col]?.length ?? 0))
  return rows
    .map((row) => `  ${row.map((cell, col) => cell.padEnd(width(col))).join('  ')}`.trimEnd())
    .join('\n')
}

function span(range: Range | null): string {
  if (!range) return 'none'
  return range.min === range.max ? `${range.min}` : `${range.min} to ${range.max}`
}

const MODE_NOTES = `Modes:
${table(MODE_IDS.map((id) => [id, MODES[id].summary]))}

${table([
  ['Limits', 'columns', 'rows', 'colours', 'seconds', 'moves'],
  ...MODE_IDS.map((id) => {
    const { cols, rows, colours, seconds, moves } = MODES[id].limits
    return [id, ...[cols, rows, colours, seconds, moves].map(span)]
  }),
])}`

const DEAL_OPTIONS = {
  size: 'the board',
  colours: 'its colours',
  seconds: 'the clock',
  untimed: 'no clock',
  moves: 'a move limit, in place of the clock',
  level: "a level: its number, its code, its file, or daily for today's",
}

const BOARD_NOTES = `A board file has rows of digits or letters, top first, with . or -1 for an
empty cell. Also read: CSV, JSON, CodinGame's cases, sgbust's BGF, and the game
IDs and saves of Simon Tatham's Same Game. The name - reads standard input.`

const BOARD_OPTIONS = {
  blank: 'what the file has for an empty cell, such as 0, x or space',
  board: 'which board, of a file that holds several',
}

/** With no command. */
export const DESKTOP: CommandEntry = {
  load: () => import('./commands/desktop.ts'),
  usage: '[FILE or CODE]\n       gemfall COMMAND [OPTION...]',
  description: 'Gem games for the desktop and the terminal. With no command, it opens the window.',
  options: {
    'no-sandbox': 'passed on to Electron, as are the next three',
    'disable-gpu': 'draw without the graphics card',
    'ozone-platform': 'x11 or wayland',
    'remote-debugging-port': 'for the developer tools',
  },
  notes: `With --json, every command but play prints one JSON object a line.
Exit status: 0 done, 1 bad input, 2 wrong usage.`,
  examples: [
    'play --mode blitz --untimed',
    'play --puzzle',
    'solve board.txt --time 10 --threads 2',
    'autoplay --mode gemmatch --seed 7 > game.gemfall',
    'verify game.gemfall',
  ],
}

export const COMMANDS: Record<CommandName, CommandEntry> = {
  play: {
    load: () => import('./commands/play.ts'),
    usage: '[--mode M] [CODE or FILE]',
    summary: 'play games or puzzles in the terminal',
    description:
      "Play in the terminal, with the same high scores as the window. CODE is a game's or a level's. " +
      'FILE is a Collapse board, a level, or a replay whose deal you want to try.',
    options: {
      mode: 'one of the modes below (default collapse)',
      daily: "start with today's deal, which is the same for everyone",
      puzzle: "solve rated puzzles, starting with this id or code; with --daily, today's",
      theme: 'with --puzzle, keep to these themes, as in bomb,wild',
      name: 'play as this player, who is added if the name is new',
      against:
        'in a duel: a bot, 1 to 8 or its name, or a second player. The default is the next bot ' +
        'of the ladder. For a player with the name of a bot, write player:NAME',
      'head-start': 'in a duel of two people: points for the second player, or NAME:N for either',
      seed: `the first deal, 0 to ${MAX_SEED}`,
      ...DEAL_OPTIONS,
      ...BOARD_OPTIONS,
    },
    notes: MODE_NOTES,
    examples: [
      'play',
      'play --mode blitz --untimed',
      'play --mode blitz --daily --name Ada',
      'play --mode duel --against 1',
      'play --mode duel --name Ada --against Bo --head-start 300',
      'play --puzzle',
      'play --size 15x15 --colours 5',
      'play --level 11',
      'play --level daily',
      'play board.txt',
    ],
  },

  solve: {
    load: () => import('./commands/solve.ts'),
    usage: 'BOARD...',
    summary: 'find the best Collapse game it can',
    description: 'Search for the best Collapse game. Ctrl+C prints the best found so far.',
    options: {
      time: 'for each board (default 5)',
      threads: 'default: one for each core',
      ...BOARD_OPTIONS,
      json: '{file, score, cleared, moves} for each board, and its number as board if its file holds several',
    },
    notes: BOARD_NOTES,
    examples: ['solve board.txt', 'solve boards/*.txt --time 0.5 --threads 2 --json'],
  },

  score: {
    load: () => import('./commands/score.ts'),
    usage: 'BOARD --moves "a1 c2"',
    summary: 'score those moves',
    description: 'Play Collapse moves on a board and print the score. a1 is the bottom left cell.',
    options: {
      moves: 'the cells to pick, in order',
      ...BOARD_OPTIONS,
      json: '{score, left, over}',
    },
    notes: BOARD_NOTES,
    examples: ['score board.txt --moves "a1 c2"', 'score board.txt --moves "" --json'],
  },

  autoplay: {
    load: () => import('./commands/autoplay.ts'),
    usage: '--mode M --seed N',
    summary: "print a replay of the computer's game",
    description:
      'The computer plays one move a second of game time, and its replay file is printed. ' +
      'The same options always give the same file. A game without end stops after two minutes.',
    options: {
      mode: 'one of the modes below',
      seed: `the deal, 0 to ${MAX_SEED}`,
      bot: 'play as the bot of a medal: bronze, silver, gold or diamond; on a level, as random, casual or engine; in a duel, the opener: 1 to 8, or greedy (the default)',
      against: 'in a duel, the other bot: 1 to 8, or greedy (the default)',
      ...DEAL_OPTIONS,
      json: 'print the replay on one line',
    },
    notes: MODE_NOTES,
    examples: [
      'autoplay --mode blitz --seed 7 > game.gemfall',
      'autoplay --mode blitz --seed 7 --bot silver | gemfall verify - --json',
      'autoplay --level 21 --seed 7 --bot casual | gemfall verify -',
      'autoplay --mode duel --seed 7 --bot 4 --against 3 | gemfall verify -',
      'autoplay --mode collapse --seed 1 | gemfall verify -',
    ],
  },

  verify: {
    load: () => import('./commands/verify.ts'),
    usage: 'REPLAY...',
    summary: 'play a replay through; print its score',
    description:
      'Play each replay through and print its score. Verified means that the score follows ' +
      'from the moves, nothing more. The name - reads standard input.',
    options: {
      json:
        '{file, mode, score, medal} for each replay. The medal is null, bronze, silver, gold or ' +
        'diamond; with unusual options it takes some seconds. A level adds won and stars, ' +
        "a game with stages adds stage, and a duel adds scores (the opener's first) and winner " +
        "(0, 1 or null). A duel's score is both sides' points together",
    },
    examples: ['verify game.gemfall', 'verify *.gemfall --json'],
  },

  scores: {
    load: () => import('./commands/scores.ts'),
    usage: '[--csv | --json]',
    summary: 'print the high-score tables',
    description: 'Print the high-score tables of the window and the terminal.',
    options: {
      mode: `only this mode's tables: ${modesWith('table').join(', ')}`,
      csv: 'for a spreadsheet',
      separator: 'comma (the default), semicolon or tab',
      json: '{mode, name, score, rank, assisted, table, code, playedAt, medal} for each game',
      output: 'write the CSV, or the JSON, to this file',
    },
    examples: [
      'scores',
      'scores --csv --output scores.csv',
      'scores --csv --separator semicolon --output scores.csv',
    ],
  },

  players: {
    load: () => import('./commands/players.ts'),
    usage: '[--json]',
    summary: 'list who plays here',
    description:
      'List who plays here. To add a player, play under a new name. Renaming, merging, ' +
      'removing and Gentle are in the window.',
    options: {
      json:
        '{name, games, stars, puzzleRating, unfinished} for each player. The rating is null ' +
        'before a first rated puzzle, and with Gentle',
    },
    examples: ['players', 'players --json'],
  },

  levels: {
    load: () => import('./commands/levels.ts'),
    usage: '[LEVEL...]',
    summary: 'measure levels, or make new ones',
    description:
      'Three bots play each level, and their shares of wins are printed. A LEVEL is a file, a ' +
      "code, daily for today's, or a number: 1 to 60 are the journey, and the rest lie beyond " +
      'its Crown. With none named, it plays all sixty.',
    options: {
      tries: 'for each bot (default 100)',
      seed: 'of the first try, and of what --generate makes (default 1)',
      generate: 'make so many new levels, easy to hard, and measure those',
      text: "only print one level's file, to change it in a text editor",
      code: "only print each level's code, to send it",
      json: '{level, name, moves, wins: {random, casual, engine}, code} for each',
    },
    notes: `A level file is a few lines and a picture of the board:
  name: Cold Feet
  moves: 20
  colours: 5
  goals: frost, 20 ruby
  - . . . . -
  . . r r . .
  . . . . . .
  . f f f f .

Cells:  . any gem   1-7 that colour   - hole   f ff frost   r rr rock
        v relic     c cage            m moss
Other goals: rock, relics, cages, moss, 2 bombs, 900 points`,
    examples: [
      'levels mine.txt',
      'levels 11 12 --tries 200 --json',
      'levels --generate 5 --seed 7',
      'levels daily --text > mine.txt',
      'levels mine.txt --code',
    ],
  },

  puzzles: {
    load: () => import('./commands/puzzles.ts'),
    usage: '[--json]',
    summary: 'list the bank of puzzles',
    description:
      'List the bank of puzzles, easiest first. Ratings are estimates from a search of every ' +
      "move, not from people's play.",
    options: {
      json:
        '{id, kind, rating, themes, board, solution, mode, goal, moves} for each. The board is ' +
        'rows of digits and dots, top first',
    },
    examples: ['puzzles', 'puzzles --json'],
  },
}

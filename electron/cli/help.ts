import { MAX_SEED } from 'gemfall-core/internal/base'
import type { CommandName } from './arguments.ts'
import { LIMITS_TABLE, MODE_TABLE } from './mode-help.ts'

const GENERAL = `Gemfall: gem games for the desktop and the terminal.

Usage:
  gemfall [FILE or CODE]                  open the desktop game
  gemfall play [--mode M] [CODE or FILE]  play in the terminal
  gemfall play --puzzle [ID or CODE]      solve rated puzzles in the terminal
  gemfall puzzles                         list the bank of puzzles
  gemfall solve BOARD...                  find the best Collapse game it can
  gemfall score BOARD --moves "a1 c2"     score those moves
  gemfall autoplay --mode M --seed N      print a replay of the computer's game
  gemfall verify REPLAY...                play a replay through; print its score
  gemfall scores [--csv]                  print the high-score tables
  gemfall players                         list who plays here
  gemfall levels [FILE...]                say how hard a level is

Options:
  --json                one JSON object a line, from all but play
  --user-data-dir=PATH  keep scores and settings in this folder
  -h, --help            this page; after a command, that command's options
  -v, --version         the version

Examples:
  gemfall play --mode blitz --untimed
  gemfall solve board.txt --time 10 --threads 2
  gemfall autoplay --mode gemmatch --seed 7 > game.gemfall
  gemfall verify game.gemfall

Exit status: 0 done, 1 bad input, 2 wrong usage.`

const DEAL_OPTIONS = `  --size COLSxROWS  the board
  --colours N       its colours
  --seconds N       the clock
  --untimed         no clock
  --moves N         a move limit, in place of the clock
  --level N|FILE    a level of the journey, 1 to 60, or a level file`

const MODES = `Modes:
${MODE_TABLE}

${LIMITS_TABLE}`

const BOARD = `A board file has rows of digits or letters, top first, with . or -1 for an
empty cell. Also read: CSV, JSON, CodinGame's cases, sgbust's BGF, and the game
IDs and saves of Simon Tatham's Same Game. The name - reads standard input.`

const BOARD_OPTIONS = `  --blank MARK      what the file has for an empty cell, such as 0, x or space
  --board N         which board, of a file that holds several`

const PAGES: Record<CommandName, string> = {
  play: `Usage: gemfall play [--mode M] [CODE or FILE]

Play in the terminal, with the same high scores as the window. CODE is a game
code. FILE is a Collapse board, a level, or a replay whose deal you want to try.

Options:
  --mode M          one of the modes below (default collapse)
  --daily           start with today's deal, which is the same for everyone
  --puzzle [ID]     solve rated puzzles, starting with this id or code; with
                    --daily, today's. Also --theme THEME
  --name PLAYER     play as this player, who is added if the name is new
  --seed N          the first deal, 0 to ${MAX_SEED}
${DEAL_OPTIONS}
${BOARD_OPTIONS}

${MODES}

Examples:
  gemfall play
  gemfall play --mode blitz --untimed
  gemfall play --mode blitz --daily --name Ada
  gemfall play --puzzle
  gemfall play --size 15x15 --colours 5
  gemfall play --level 11
  gemfall play board.txt`,

  solve: `Usage: gemfall solve BOARD... [--time SECONDS] [--threads N] [--json]

Search for the best Collapse game. Ctrl+C prints the best found so far.
${BOARD}

Options:
  --time SECONDS    for each board (default 5)
  --threads N       default: one for each core
${BOARD_OPTIONS}
  --json            {file, score, cleared, moves} for each board, and its number
                    as board if its file holds several

Examples:
  gemfall solve board.txt
  gemfall solve boards/*.txt --time 0.5 --threads 2 --json`,

  score: `Usage: gemfall score BOARD --moves "a1 c2" [--json]

Play Collapse moves on a board and print the score. a1 is the bottom left cell.
${BOARD}

Options:
  --moves CELLS     the cells to pick, in order
${BOARD_OPTIONS}
  --json            {score, left, over}

Examples:
  gemfall score board.txt --moves "a1 c2"
  gemfall score board.txt --moves "" --json`,

  autoplay: `Usage: gemfall autoplay --mode M --seed N

The computer plays one move a second of game time, and its replay file is
printed. The same options always give the same file.

Options:
  --mode M          one of the modes below
  --seed N          the deal, 0 to ${MAX_SEED}
  --bot NAME        play as the bot of a medal: bronze, silver, gold or diamond;
                    on a level, as random, casual or engine
${DEAL_OPTIONS}
  --json            print the replay on one line

${MODES}

Examples:
  gemfall autoplay --mode blitz --seed 7 > game.gemfall
  gemfall autoplay --mode blitz --seed 7 --bot silver | gemfall verify - --json
  gemfall autoplay --level 21 --seed 7 --bot casual | gemfall verify -
  gemfall autoplay --mode collapse --seed 1 | gemfall verify -`,

  puzzles: `Usage: gemfall puzzles [--json]

List the bank of puzzles, easiest first. Ratings are estimates from a search of
every move, not from people's play.

Options:
  --json  {id, kind, rating, themes, board, solution, mode, goal, moves} for
          each. The board is rows of digits and dots, top first

Examples:
  gemfall puzzles
  gemfall puzzles --json`,

  verify: `Usage: gemfall verify REPLAY... [--json]

Play each replay through and print its score. Verified means that the score
follows from the moves, nothing more. The name - reads standard input.

Options:
  --json  {file, mode, score, medal} for each replay. The medal is null, bronze,
          silver, gold or diamond; with unusual options it takes some seconds.
          A level adds won and stars

Examples:
  gemfall verify game.gemfall
  gemfall verify *.gemfall --json`,

  levels: `Usage: gemfall levels [FILE or N...] [--tries N] [--seed S] [--json]

Three bots play each level, and their shares of wins are printed. N is a level
of the journey; with none named, it plays all sixty, which takes minutes.

A level file is a few lines and a picture of the board:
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
Other goals: rock, relics, cages, moss, 2 bombs, 900 points

Options:
  --tries N  for each bot (default 100)
  --seed S   of the first try (default 1)
  --json     {level, name, moves, wins: {random, casual, engine}} for each

Examples:
  gemfall levels mine.txt
  gemfall levels 11 12 --tries 200 --json`,

  players: `Usage: gemfall players [--json]

List who plays here. To add a player, play under a new name. Renaming, merging,
removing and Gentle are in the window.

Options:
  --json  {name, games, stars, puzzleRating, unfinished} for each player. The
          rating is null before a first rated puzzle, and with Gentle

Examples:
  gemfall players
  gemfall players --json`,

  scores: `Usage: gemfall scores [--csv | --json] [--output FILE]

Print the high-score tables of the window and the terminal.

Options:
  --csv              for a spreadsheet
  --separator S      comma (the default), semicolon or tab
  --json             {mode, name, score, rank, assisted, table, code, playedAt,
                     medal} for each game
  -o, --output FILE  write the CSV, or the JSON, to this file

Examples:
  gemfall scores
  gemfall scores --csv --output scores.csv
  gemfall scores --csv --separator semicolon --output scores.csv`,
}

export function helpFor(command: CommandName | null): string {
  return command ? PAGES[command] : GENERAL
}

import { about, keys } from './about.ts'
import { board, common, menu, modes } from './common.ts'
import { format } from './format.ts'
import { game, results, speech, tips } from './game.ts'
import { options, settings } from './options.ts'
import { notices, problems } from './problems.ts'
import { scores, share } from './scores.ts'

export const en = {
  format,
  about,
  board,
  common,
  game,
  keys,
  menu,
  modes,
  notices,
  options,
  problems,
  results,
  scores,
  settings,
  share,
  speech,
  tips,
}

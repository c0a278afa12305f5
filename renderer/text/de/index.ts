import type { Catalogue } from '../en/index.ts'
import { about, keys } from './about.ts'
import { cheers } from './cheers.ts'
import { board, common, menu, modes } from './common.ts'
import { daily } from './daily.ts'
import { duelRecords } from './duel-records.ts'
import { data, notices } from './data.ts'
import { duel } from './duel.ts'
import { duelReview } from './duel-review.ts'
import { duelBoard } from './duel-board.ts'
import { editor } from './editor.ts'
import { format } from './format.ts'
import { game, results, speech, tips } from './game.ts'
import { history } from './history.ts'
import { journey } from './journey.ts'
import { ladder } from './ladder.ts'
import { lessons, rules } from './lessons.ts'
import { levelCodes } from './level-codes.ts'
import { levels } from './levels.ts'
import { madeLevels } from './made-levels.ts'
import { medals } from './medals.ts'
import { options, settings } from './options.ts'
import { players } from './players.ts'
import { puzzleProblems } from './puzzle-problems.ts'
import { problems } from './problems.ts'
import { puzzles } from './puzzles.ts'
import { review } from './review.ts'
import { scores, share } from './scores.ts'
import { stages } from './stages.ts'
import { achievements, statistics } from './statistics.ts'
import { viewer } from './viewer.ts'
import { workshop } from './workshop.ts'

export const de: Catalogue = {
  format,
  about,
  achievements,
  board,
  cheers,
  common,
  daily,
  duelRecords,
  data,
  duel,
  duelReview,
  duelBoard,
  editor,
  game,
  history,
  journey,
  keys,
  ladder,
  lessons,
  levelCodes,
  levels,
  madeLevels,
  medals,
  menu,
  modes,
  notices,
  options,
  players,
  puzzleProblems,
  problems,
  puzzles,
  results,
  review,
  rules,
  scores,
  settings,
  share,
  speech,
  stages,
  statistics,
  tips,
  viewer,
  workshop,
}

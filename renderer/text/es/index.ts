import type { Catalogue } from '../en/index.ts'
import { about } from './about.ts'
import { cheers } from './cheers.ts'
import { board, common, modes } from './common.ts'
import { daily } from './daily.ts'
import { data, notices } from './data.ts'
import { duel } from './duel.ts'
import { duelBoard } from './duel-board.ts'
import { duelRecords } from './duel-records.ts'
import { duelReview } from './duel-review.ts'
import { editor } from './editor.ts'
import { endings } from './endings.ts'
import { format } from './format.ts'
import { game, speech, tips } from './game.ts'
import { history } from './history.ts'
import { journey } from './journey.ts'
import { keys } from './keys.ts'
import { ladder } from './ladder.ts'
import { lessons, rules } from './lessons.ts'
import { levelCodes } from './level-codes.ts'
import { levels } from './levels.ts'
import { madeLevels } from './made-levels.ts'
import { map } from './map.ts'
import { medals } from './medals.ts'
import { menu } from './menu.ts'
import { options } from './options.ts'
import { players } from './players.ts'
import { problems } from './problems.ts'
import { puzzleHistory } from './puzzle-history.ts'
import { puzzleProblems } from './puzzle-problems.ts'
import { puzzles } from './puzzles.ts'
import { results } from './results.ts'
import { review } from './review.ts'
import { rewards } from './rewards.ts'
import { rush } from './rush.ts'
import { scores, share } from './scores.ts'
import { settings } from './settings.ts'
import { stages } from './stages.ts'
import { achievements, statistics } from './statistics.ts'
import { viewer } from './viewer.ts'
import { workshop } from './workshop.ts'

export const es: Catalogue = {
  format,
  about,
  achievements,
  board,
  cheers,
  common,
  daily,
  data,
  duel,
  duelBoard,
  duelRecords,
  duelReview,
  editor,
  endings,
  game,
  history,
  journey,
  keys,
  ladder,
  lessons,
  levelCodes,
  levels,
  madeLevels,
  map,
  medals,
  menu,
  modes,
  notices,
  options,
  players,
  problems,
  puzzleHistory,
  puzzleProblems,
  puzzles,
  results,
  review,
  rewards,
  rules,
  rush,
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

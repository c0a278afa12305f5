export {
  LEVEL_MOVES,
  type LevelDraft,
  type LevelFile,
  countedGoals,
  dealWithSeed,
  draftBoard,
  starred,
  levelDeal,
  levelOf,
  sizeOfRows,
  tidyLevel,
} from './level-file.ts'
export { type Mistake, mistakesIn } from './mistakes.ts'
export {
  type CodeFault,
  LEVEL_EXAMPLES,
  LEVEL_FIELDS,
  type LevelProblem,
  describeLevelProblem,
} from './problem.ts'
export { LEVEL_TOO_LARGE, MAX_LEVEL_BYTES, likenessToLevel, readLevelFile } from './read.ts'
export { goalName } from './goals.ts'
export { starsText, writeLevelFile } from './write.ts'

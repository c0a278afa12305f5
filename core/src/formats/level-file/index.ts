export { type LevelDraft, type LevelFile, starred, levelDeal, levelOf } from './level-file.ts'
export { LEVEL_EXAMPLES, LEVEL_FIELDS, type LevelProblem, describeLevelProblem } from './problem.ts'
export { LEVEL_TOO_LARGE, MAX_LEVEL_BYTES, likenessToLevel, readLevelFile } from './read.ts'
export { goalName } from './goals.ts'

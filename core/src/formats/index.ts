export * from './board-file/index.ts'
export * from './game-code.ts'
export * from './replay-file.ts'
export * from './schemas.ts'
export * from './versions.ts'
export * from './level-file/index.ts'
export {
  findLevelCode,
  levelCode,
  levelCodeOf,
  looksLikeLevelCode,
  readLevelCode,
  soundCode,
} from './level-code/level-code.ts'
export * from './packed.ts'
export * from './move-text.ts'
export * from './journey-marks.ts'
export * from './journey-number.ts'

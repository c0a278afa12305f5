export * from './board-file/index.ts'
export * from './game-code.ts'
export * from './replay-file.ts'
export * from './schemas.ts'

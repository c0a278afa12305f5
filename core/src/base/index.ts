export * from './result.ts'
export * from './rng.ts'
export * from './work.ts'

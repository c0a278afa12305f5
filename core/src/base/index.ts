export * from './result.ts'
export * from './rng.ts'

export * from './collapse/deal.ts'
export * from './collapse/pick.ts'
export * from './events.ts'
export * from './goals.ts'
export * from './match/one-way.ts'
export * from './match/ruleset.ts'
export * from './match/runs.ts'
export * from './sides.ts'
export * from './match/stages.ts'
export * from './match/state.ts'
export * from './match/swaps.ts'
export { MAX_COMBO, resolveWave } from './match/wave.ts'
export * from './mode.ts'
export * from './modes/classic.ts'
export * from './modes/registry.ts'
export * from './move.ts'
export * from './options.ts'
export * from './timing.ts'
export * from './level.ts'
export {
  type Finish,
  type StarMarks,
  isBySpare,
  nextMark,
  starMeasure,
  starsOfWin,
} from './stars.ts'
export * from './match/layout.ts'

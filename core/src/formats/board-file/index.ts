export { ROW_BAR } from './printed-rows.ts'
export * from './problem.ts'
export * from './read.ts'

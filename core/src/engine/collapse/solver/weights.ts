import { type Kernel, decode, floatsAt } from './kernel.ts'
import { ROLES, UNITS } from './tables.ts'

/** Each weight after the units has a value for this many stages of a game. */
export const KNOTS = 4
/** The terms of `core/kernel/rater.ts` that a style leans on, and how many there are in all. */
export const TERM = {
  firstHoard: 0,
  secondHoard: 1,
  firstReady: 3,
  secondReady: 4,
  restReady: 5,
  score: 6,
  doomed: 7,
}
const TERMS = 12

/** Where each kind of weight starts in a model's, and where they end. */
export const OUTPUTS_AT = ROLES * UNITS
export const TERMS_AT = OUTPUTS_AT + ROLES * UNITS * KNOTS
export const MODEL_WEIGHTS = TERMS_AT + TERMS * KNOTS

/** Weights are stored as 16-bit integers, low byte first, in this many parts of one. */
export const WEIGHT_PARTS = 2048

export type Goal = 'score' | 'clear'

/** The boards that a model was fitted on: random ones of about this side. */
export interface Kind {
  readonly goal: Goal
  readonly side: number
  readonly colours: number
}

/** All models share the tables. Each has its own biases, outputs and terms. */
export interface Model extends Kind {
  readonly weights: string
}

export function readWeights(base64: string): Float32Array {
  const bytes = new DataView(decode(base64).buffer)
  const weights = new Float32Array(bytes.byteLength / 2)
  for (let i = 0; i < weights.length; i++) weights[i] = bytes.getInt16(2 * i, true) / WEIGHT_PARTS
  return weights
}

export function putModel(kernel: Kernel, weights: Float32Array): void {
  floatsAt(kernel, kernel.BIASES, OUTPUTS_AT).set(weights.subarray(0, OUTPUTS_AT))
  floatsAt(kernel, kernel.OUTPUTS, TERMS_AT - OUTPUTS_AT).set(
    weights.subarray(OUTPUTS_AT, TERMS_AT),
  )
  putTerms(kernel, weights.subarray(TERMS_AT))
  kernel.forget()
}

export function putTerms(kernel: Kernel, terms: Float32Array): void {
  floatsAt(kernel, kernel.TERM_WEIGHTS, terms.length).set(terms)
}

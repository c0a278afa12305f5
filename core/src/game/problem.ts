import { type Refusal, describeRefusal } from '../rules/move.ts'
import type { Amount, Range } from '../rules/options.ts'

/** Why a deal, game code or replay was turned down. It is data, so that it can be translated. */
export type Problem =
  | { readonly cause: 'empty' | 'not-a-replay' | 'broken-json' | 'bad-code' | 'code-typo' }
  | { readonly cause: 'too-large'; readonly megabytes: number }
  | { readonly cause: 'too-many-moves'; readonly limit: number }
  | { readonly cause: 'cut-short'; readonly moves: number }
  | { readonly cause: 'newer-version' }
  | { readonly cause: 'bad-field'; readonly field: string }
  | ({ readonly cause: 'out-of-range'; readonly option: Amount } & Range)
  | { readonly cause: 'unreadable-move' | 'move-out-of-order'; readonly number: number }
  | {
      readonly cause: 'illegal-move'
      readonly number: number
      readonly move: string
      readonly refusal: Refusal
    }
  | { readonly cause: 'wrong-score'; readonly claimed: number; readonly actual: number }

export function describeProblem(problem: Problem): string {
  switch (problem.cause) {
    case 'empty':
      return 'the file is empty'
    case 'not-a-replay':
      return 'this is not a Gemfall replay'
    case 'bad-code':
      return 'a game code has 10 or 16 letters and digits'
    case 'code-typo':
      return 'the game code has a typing slip in it'
    case 'too-large':
      return `the file is larger than the limit of ${problem.megabytes} MB`
    case 'too-many-moves':
      return `the replay has more than the limit of ${problem.limit} moves`
    case 'cut-short':
      return `the file is cut short ${problem.moves > 0 ? `after move ${problem.moves}` : 'before its first move'}`
    case 'broken-json':
      return 'the file was edited or damaged, and is no longer valid JSON'
    case 'newer-version':
      return 'it comes from a newer version of Gemfall: update to open it'
    case 'bad-field':
      return `"${problem.field}" is missing or not valid`
    case 'out-of-range':
      if (problem.min === problem.max)
        return `${problem.option} must be ${problem.min} in this mode`
      return `${problem.option} must be a whole number from ${problem.min} to ${problem.max}`
    case 'unreadable-move':
      return `move ${problem.number} cannot be read`
    case 'move-out-of-order':
      return `move ${problem.number} is out of order in time`
    case 'illegal-move':
      return `move ${problem.number} (${problem.move}) is illegal: ${describeRefusal(problem.refusal)}`
    case 'wrong-score':
      return `the file was edited: it claims a score of ${problem.claimed}, but its moves give ${problem.actual}`
  }
}

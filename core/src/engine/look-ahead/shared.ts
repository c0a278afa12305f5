import { LookAhead, type LookAheadRules } from './look-ahead.ts'

const made: LookAhead[] = []

/**
 * One for each set of rules, as making one takes longer than a bot's look at a board. It is for
 * work that is never paused, and the next caller writes over it.
 */
export function sharedLookAhead(rules: LookAheadRules): LookAhead {
  return (made[2 * Number(rules.diagonals) + Number(rules.specials)] ??= new LookAhead(rules))
}

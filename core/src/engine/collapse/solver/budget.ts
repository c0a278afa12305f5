import type { SearchControl } from './position.ts'

/** Work between two looks at the control: well under a millisecond. */
const POLL_WORK = 5000
/** A cautious speed to plan by until the real one is known. */
const FIRST_WORK_PER_MS = 10_000
/** It counts as if measured over this long, so that one slow step does not upset the plan. */
const FIRST_MS = 20

/** Counts the work done, and says how much is left. A unit is about one tile looked at. */
export interface Budget {
  /** Returns whether the search must stop. */
  spend(work: number): boolean
  left(): number
  spent(): number
}

/** Never stops a pass: passes fit themselves to what is left. */
export function fixedBudget(total: number): Budget {
  let spent = 0
  return {
    spend(work) {
      spent += work
      return false
    },
    left: () => Math.max(0, total - spent),
    spent: () => spent,
  }
}

export function controlledBudget(control: SearchControl): Budget {
  /** The time left when first asked, so that setting up does not count against the speed. */
  let allowed: number | undefined
  let spent = 0
  let nextPoll = 0
  let stopped = false
  return {
    spend(work) {
      spent += work
      if (spent >= nextPoll && !stopped) {
        nextPoll = spent + POLL_WORK
        stopped = control.shouldStop()
      }
      return stopped
    },
    left() {
      if (stopped) return 0
      const time = Math.max(0, control.timeLeft?.() ?? Infinity)
      if (time === Infinity) return Infinity
      allowed ??= time
      return (time * (spent + FIRST_MS * FIRST_WORK_PER_MS)) / (allowed - time + FIRST_MS)
    },
    spent: () => spent,
  }
}

// What Classic and Zen share: Blitz's board with no clock, on which points lead from stage to stage.
import type { About, Stage, State, Step } from '../mode.ts'
import { type MatchMode, type Variant, fixedMode } from './ruleset.ts'
import type { Hooks, MatchState } from './state.ts'

const SIDE = 8
const FIRST_COLOURS = 6

export interface StagedVariant extends Partial<Hooks> {
  readonly atRest: Hooks['atRest']
  /** The stage that a score is in. */
  readonly stageAt: (score: number) => Stage
}

export function stageNumber({ stage }: State): number {
  return stage?.number ?? 1
}

/** How full a stage's bar is at this score, from 0 to 1. */
export function stageShare({ from, to }: Stage, score: number): number {
  return Math.min(1, Math.max(0, (score - from) / (to - from)))
}

export function stagedMode(
  about: Omit<About, 'defaults'>,
  { stageAt, begin = (state) => state, atRest, ...hooks }: StagedVariant,
): MatchMode {
  const reached = (state: MatchState, at: number): Step<MatchState> => {
    const stage = stageAt(state.score)
    return {
      state: { ...state, stage, waveAt: at },
      events: [{ kind: 'stage', at, duration: 0, stage: stage.number }],
    }
  }
  const variant: Variant = {
    ...hooks,
    freeSwaps: false,
    pointsPerTile: 10,
    newColours: 0,
    begin: (state, setup) => begin({ ...state, stage: stageAt(state.score) }, setup),
    atRest: (rules, state, at) =>
      state.stage && state.score >= state.stage.to ? reached(state, at) : atRest(rules, state, at),
  }
  const defaults = { cols: SIDE, rows: SIDE, colours: FIRST_COLOURS, seconds: null, specials: true }
  const mode = fixedMode({ ...about, defaults }, variant)
  return {
    ...mode,
    accepts: ({ options, level, refill, ...rest }) =>
      !level &&
      refill !== false &&
      options.moves === undefined &&
      mode.accepts({ ...rest, options }),
  }
}

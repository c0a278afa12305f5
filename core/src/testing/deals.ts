import fc from 'fast-check'
import { MAX_SEED } from '../base/rng.ts'
import { type Deal, newDeal } from '../game/deal.ts'
import { MODES, type ModeId } from '../rules/modes/registry.ts'
import { type Range, SWITCHES } from '../rules/options.ts'

/** Any deal within the mode's limits, with sides and seconds of at most `most`. */
export function anyDeal(id: ModeId, most = Infinity): fc.Arbitrary<Deal> {
  const { limits, defaults } = MODES[id]
  const within = ({ min, max }: Range) =>
    fc.integer({ min, max: Math.max(min, Math.min(max, most)) })
  const switches = SWITCHES.filter((name) => name in defaults).map((name) => [name, fc.boolean()])
  const options = fc.record({
    cols: within(limits.cols),
    rows: within(limits.rows),
    colours: within(limits.colours),
    seconds: limits.seconds ? fc.option(within(limits.seconds)) : fc.constant(null),
    ...Object.fromEntries(switches),
  })
  return fc
    .tuple(fc.integer({ min: 0, max: MAX_SEED }), options)
    .map(([seed, chosen]) => newDeal(id, seed, chosen))
}

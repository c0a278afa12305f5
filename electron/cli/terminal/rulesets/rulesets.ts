import type { Mode, RulesetId } from 'gemfall-core/internal/rules'
import { collapse } from './collapse.ts'
import { match } from './match.ts'
import type { Ruleset } from './ruleset.ts'

const RULESETS: Readonly<Record<RulesetId, Ruleset>> = { match, collapse }

export function rulesetOf({ ruleset }: Mode): Ruleset {
  return RULESETS[ruleset]
}

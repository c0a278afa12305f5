import { MODES, type ModeId, type RulesetId } from 'gemfall-core/internal/rules'
import { collapse } from './collapse/ruleset.tsx'
import { match } from './match/ruleset.tsx'
import type { Ruleset } from './ruleset.ts'

const RULESETS: Readonly<Record<RulesetId, Ruleset>> = { match, collapse }

export function rulesetOf({ mode }: { readonly mode: ModeId }): Ruleset {
  return RULESETS[MODES[mode].ruleset]
}

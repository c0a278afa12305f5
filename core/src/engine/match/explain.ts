import type { Reason, Why } from '../coaching.ts'
import { type Appraisal, without } from './appraisal.ts'

/** A second reason is given if it weighs this much of the first. */
const SECOND_SHARE = 1 / 3

type Weighed = readonly [reason: Reason | false, points: number]

function firstWaveReason(played: Appraisal, best: Appraisal): Reason | false {
  if (best.pair.length > 0 && played.pair.length === 0) return { kind: 'pair', specials: best.pair }
  const fired = without(best.spent, played.spent)
  if (best.firesAtOnce && fired.length > 0) return { kind: 'fires', specials: fired }
  return best.gems > played.gems && { kind: 'more-gems', count: best.gems, instead: played.gems }
}

/** A chain with no more waves is better only through what they take. */
function cascadeReason(played: Appraisal, best: Appraisal): Reason | false {
  const fired = without(best.spent, played.spent)
  if (best.waves > played.waves)
    return { kind: 'cascade', count: best.waves, instead: played.waves }
  if (fired.length > 0) return { kind: 'fires', specials: fired }
  return best.later > played.later && { kind: 'richer-cascade' }
}

/** The refill is worth more where it fills more cells, or comes at a higher combo. */
function luckReason(played: Appraisal, best: Appraisal): Reason | false {
  const atOnce = firstWaveReason(played, best)
  if (atOnce) return atOnce
  if (best.blanks > played.blanks) return { kind: 'refill' }
  return best.waves > played.waves && cascadeReason(played, best)
}

function faultOf(played: Appraisal, best: Appraisal): Reason | null {
  if (played.sequel.length > best.sequel.length) return { kind: 'slower' }
  if (played.points < 0) return { kind: 'spoils' }
  if (played.gems > 0) return null
  if (played.points > 0) return { kind: 'pays-later' }
  return { kind: played.waves > 0 ? 'adds-nothing' : 'no-match' }
}

/** What shows before anything falls: the first wave, and the specials that it makes and spends. */
function worthAtOnce({ parts, firesAtOnce }: Appraisal): number {
  return parts.firstWave + parts.madeAtOnce - (firesAtOnce ? parts.spent : 0)
}

function sightOf(played: Appraisal, best: Appraisal, chief?: Reason): Why['sight'] {
  if (best.sequel.length > 0) return 'ahead'
  if (chief?.kind === 'cascade' || chief?.kind === 'richer-cascade') return 'cascade'
  const later = ({ parts, firesAtOnce }: Appraisal): number =>
    parts.cascade + parts.made - parts.madeAtOnce - (firesAtOnce ? 0 : parts.spent)
  const throughCascade = later(best) - later(played)
  return throughCascade > Math.max(0, worthAtOnce(best) - worthAtOnce(played)) ? 'cascade' : 'plain'
}

/** Finds the parts of a swap's worth in which the better one gains most. */
export function whyBetter(played: Appraisal, best: Appraisal): Why {
  const gain = (part: keyof Appraisal['parts']): number => best.parts[part] - played.parts[part]
  const made = without(best.made, played.made)
  const kept = without(played.spent, best.spent)
  const weighed: Weighed[] = [
    [firstWaveReason(played, best), gain('firstWave') - Math.max(0, gain('spent'))],
    [cascadeReason(played, best), best.waves > 1 ? gain('cascade') : 0],
    [made.length > 0 && { kind: 'makes', specials: made }, gain('made')],
    [kept.length > 0 && { kind: 'keeps', specials: kept }, -gain('spent')],
    [best.leavesPair && { kind: 'side-by-side' }, gain('sideBySide')],
  ]
  const ranked = weighed
    .filter(([reason, points]) => reason && points > 0)
    .toSorted((a, b) => b[1] - a[1])
  const least = SECOND_SHARE * (ranked[0]?.[1] ?? 0)
  const found = ranked.flatMap(([reason, points]) => (reason && points >= least ? reason : []))
  const fault = faultOf(played, best)
  const reasons = fault ? [fault, ...found] : found
  const luck = reasons.length === 0 && luckReason(played, best)
  if (luck) reasons.push(luck)
  return {
    reasons: reasons.filter(({ kind }, i) => kind !== reasons[i - 1]?.kind).slice(0, 2),
    sight: sightOf(played, best, found[0]),
  }
}

/** Lowest first. A bot is known by its medal. */
export const MEDALS = ['bronze', 'silver', 'gold', 'diamond'] as const
export type Medal = (typeof MEDALS)[number]

/** The least score that earns each medal. Each is above the one before. */
export type Targets = Readonly<Record<Medal, number>>

/** The same in every language. */
export const BOT_NAMES: Readonly<Record<Medal, string>> = {
  bronze: 'Clinkbot',
  silver: 'Peekbot',
  gold: 'Sparkbot',
  diamond: 'Prismbot',
}

export function byMedal<T>(make: (medal: Medal) => T): Record<Medal, T> {
  return {
    bronze: make('bronze'),
    silver: make('silver'),
    gold: make('gold'),
    diamond: make('diamond'),
  }
}

export function doRise(targets: Targets): boolean {
  const scores = MEDALS.map((medal) => targets[medal])
  return scores.every((score, place) => score > (scores[place - 1] ?? 0))
}

/** It asks for no target above the first that the score misses, and for none if nothing was scored. */
export function medalBy(score: number, targetOf: (medal: Medal) => number): Medal | null {
  let earned: Medal | null = null
  for (const medal of MEDALS) {
    if (score === 0 || score < targetOf(medal)) break
    earned = medal
  }
  return earned
}

export function medalFor(score: number, targets: Targets): Medal | null {
  return medalBy(score, (medal) => targets[medal])
}

/** 0 for none, up to 4 for diamond. */
export function medalRank(medal: Medal | null | undefined): number {
  return medal ? MEDALS.indexOf(medal) + 1 : 0
}

export function higherMedal(
  a: Medal | null | undefined,
  b: Medal | null | undefined,
): Medal | null {
  return (medalRank(a) >= medalRank(b) ? a : b) ?? null
}

/** `null` after diamond. */
export function medalAbove(medal: Medal | null | undefined): Medal | null {
  return MEDALS[medalRank(medal)] ?? null
}

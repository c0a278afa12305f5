import {
  type HintedReplay,
  KEY_MOMENTS,
  botGame,
  keyMoments,
  playDuel,
  playLevel,
  review,
} from 'gemfall-core/internal/engine'
import { levelDeal } from 'gemfall-core/internal/formats'
import { Timeline, newDeal } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'
import type { ModeId } from 'gemfall-core/internal/rules'

const byMedalBot =
  (mode: ModeId) =>
  (seed: number): HintedReplay =>
    botGame(newDeal(mode, seed), seed % 2 ? 'bronze' : 'silver').replay

const GAMES: Record<string, (seed: number) => HintedReplay> = {
  'Gem Match': byMedalBot('gemmatch'),
  Blitz: byMedalBot('blitz'),
  Collapse: byMedalBot('collapse'),
  Classic: byMedalBot('classic'),
  Levels: (seed) => playLevel(levelDeal(journeyLevel(1 + ((seed * 7) % 60)), seed), 'casual'),
  Duel: (seed) => playDuel(newDeal('duel', seed), [seed % 2 ? 2 : 4, 'greedy']),
}

/** `npm run bench -- moments [GAMES]`: how many of the misses shown are easy to spot. */
export async function run([games = '8']: string[]): Promise<void> {
  for (const [name, play] of Object.entries(GAMES)) {
    const biggest: boolean[] = []
    const chosen: boolean[] = []
    let most = 0
    for (let seed = 1; seed <= Number(games); seed++) {
      const replay = play(seed)
      const { verdicts, misses } = review(replay)
      const isPlain = (index: number): boolean => verdicts[index]?.why?.sight === 'plain'
      const moments = keyMoments(verdicts, Timeline.of(replay)).filter((each) => 'lesson' in each)
      most += Math.min(KEY_MOMENTS, [...verdicts.keys()].filter(isPlain).length)
      biggest.push(...misses.map(isPlain))
      chosen.push(...moments.map(({ index }) => isPlain(index)))
    }
    const share = (all: boolean[]): string => `${all.filter(Boolean).length} of ${all.length}`
    console.log(
      `${name}: biggest misses ${share(biggest)}, key moments ${share(chosen)}, at most ${most}`,
    )
  }
}

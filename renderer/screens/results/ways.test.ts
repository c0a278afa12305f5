import { expect, test, vi } from 'vitest'
import { levelDeal } from 'gemfall-core/internal/formats'
import { type Deal, type Game, Session, newDeal } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'
import type { Ended, Verdict, Way } from '../../play/kinds/kind.ts'
import { type Extras, waysFrom } from './ways.ts'

// No way is taken here, and what they lead to needs a window.
vi.mock('../../input/busy.ts', () => ({}))
vi.mock('../../play/dead-end.ts', () => ({}))
vi.mock('../../play/race-bot.ts', () => ({}))
vi.mock('../../play/show-game.ts', () => ({}))
vi.mock('../../play/start-duel.ts', () => ({}))
vi.mock('../../play/start-game.ts', () => ({}))
vi.mock('../../share/sharing.tsx', () => ({}))
vi.mock('../../text/text.ts', async () => {
  const { en } = await import('../../text/en/index.ts')
  return { t: () => en }
})

const way = (label: string): Way => ({ label, act: () => {} })
const leadsOn = (label: string): Partial<Verdict> => ({ next: { label, deal: async () => null } })

function gameOf(deal: Deal, label: Partial<Game> = {}): Game {
  const replay = new Session(deal).replay()
  return { id: 'a', name: 'Ada', playedAt: '', assists: [], daily: null, replay, ...label }
}

const [blitz, collapse] = [newDeal('blitz', 1), newDeal('collapse', 1)]
const level = levelDeal(journeyLevel(1), 1)
const ownLevel = { ...level, level: level.level && { ...level.level, number: undefined } }
const duel = gameOf(newDeal('duel', 1), { versus: { side: 0, against: { bot: 1 } } })
const lesson = way('Lesson')
const ARCADE = 'Watch, Same board, Race a bot, Share'

test.each<[string, Game, Partial<Verdict>, Extras, string, string]>([
  ['an arcade game', gameOf(blitz), {}, {}, 'Play again, Review, Menu', ARCADE],
  ['Classic', gameOf(newDeal('classic', 1)), {}, {}, 'Play again, Review, Menu', ARCADE],
  [
    'a race',
    gameOf(blitz, { activity: { kind: 'race', rival: gameOf(blitz) } }),
    {},
    { lesson },
    'Play again, Review, Lesson, Menu',
    ARCADE,
  ],
  [
    'a daily',
    gameOf(blitz, { daily: '2026-01-01' }),
    {},
    {},
    'Play again, Review, Daily',
    `${ARCADE}, Menu`,
  ],
  [
    'a dead end',
    gameOf(collapse),
    {},
    { deadEnd: true },
    'Play again, Review, Undo last move, Menu',
    ARCADE,
  ],
  [
    'a dead end with a lesson',
    gameOf(collapse),
    {},
    { deadEnd: true, lesson },
    'Play again, Review, Lesson, Menu',
    `Undo last move, ${ARCADE}`,
  ],
  [
    'Zen',
    gameOf(newDeal('zen', 1)),
    {},
    { encore: way('Best move') },
    'Play again, Menu',
    'Watch, Best move, Same board, Share',
  ],
  [
    'a won level',
    gameOf(level),
    leadsOn('Next level'),
    {},
    'Next level, Play again, Review, Map',
    'Watch, Same board, Share',
  ],
  ['a lost level', gameOf(level), {}, {}, 'Play again, Review, Map', 'Watch, Same board, Share'],
  [
    'a level of one’s own',
    gameOf(ownLevel),
    { aside: way('Edit') },
    {},
    'Play again, Review, Workshop',
    'Watch, Same board, Share, Edit, Menu',
  ],
  [
    'the editor’s trial',
    gameOf(ownLevel, { activity: { kind: 'trial' } }),
    leadsOn('Editor'),
    {},
    'Editor, Play again, Review',
    'Watch, Share',
  ],
  [
    'a duel',
    duel,
    { again: 'Rematch' },
    { lesson },
    'Rematch, Review, Lesson, Menu',
    'Watch, Share',
  ],
  [
    'a duel that unlocks a bot',
    duel,
    { again: 'Rematch', challenger: { label: 'Play Garnet', seat: { bot: 2 } } },
    { lesson },
    'Play Garnet, Rematch, Review, Menu',
    'Lesson, Watch, Share',
  ],
])(
  '%s has at most three ways beside the main one, and loses none',
  (_, game, verdict, extras, onCard, behind) => {
    const ended = { game, recorded: true, finished: { summary: { score: 0 } } } as Ended
    const plain = { heading: '', caption: '', celebrated: false }
    const { main, beside, more } = waysFrom(ended, { ...plain, ...verdict }, extras)
    const labels = (ways: readonly Way[]): string => ways.map(({ label }) => label).join(', ')
    expect(beside.length).toBeLessThanOrEqual(3)
    expect([labels([main, ...beside]), labels(more)]).toEqual([onCard, behind])
  },
)

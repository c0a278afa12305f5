import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  type Board,
  COLOURS,
  SPECIALS,
  cellAt,
  findTile,
  indexOf,
  makeBoard,
  tileAt,
} from 'gemfall-core/internal/board'
import { type Deal, Session, newDeal, startDeal } from 'gemfall-core/internal/game'
import {
  CLEAR_MS,
  DEAL_MS,
  type WaveEvent,
  MODES,
  MODE_IDS,
  waitsForRest,
  allSwaps,
  cellsOf,
  isMatching,
} from 'gemfall-core/internal/rules'
import { anyLevel } from 'gemfall-core/internal/testing'
import { cheers } from '../text/en/cheers.ts'
import type { Art } from './art/art.ts'
import { gemArt } from './art/gems.ts'
import { glyphArt, praiseArt } from './art/lettering.ts'
import { SELECTION_ART, raysArt } from './art/lights.ts'
import { LEAVE_MS } from './flourish.ts'
import type { Pose } from './pen.ts'
import { Scene } from './scene.ts'
import { TURN_MS, TurningArt } from './turning.ts'

const GEMS = new Map<Art, string>(
  COLOURS.flatMap((colour) =>
    [null, ...SPECIALS].map((special) => [gemArt({ colour, special }), `${colour} ${special}`]),
  ),
)

function picture(scene: Scene, time: number) {
  const strokes: ({ art: Art; col: number; row: number } & Pose)[] = []
  scene.draw((art, col, row, pose) => strokes.push({ art, col, row, ...pose }), time)
  return strokes
}

const describeStroke = (stroke: ReturnType<typeof picture>[number]) => {
  const { art, col, row, scale = 1, scaleY = scale, rotation = 0, alpha = 1 } = stroke
  const pose = [scale, scaleY, rotation, alpha].map((value) => value.toFixed(6))
  return `${col},${row} ${GEMS.get(art) ?? 'not a gem'} ${pose}`
}

function expectAtRest(scene: Scene, time: number, board: Board) {
  const wanted = board.tiles.flatMap((tile, index) =>
    tile ? [describeStroke({ art: gemArt(tile), ...cellAt(board, index) })] : [],
  )
  expect(picture(scene, time).map(describeStroke).toSorted()).toEqual(wanted.toSorted())
  expect(scene.shake(time)).toEqual([0, 0])
  for (const [index, tile] of board.tiles.entries())
    expect(scene.tileSeenAt(cellAt(board, index), time)).toBe(tile?.id ?? null)
}

/** Each action comes after a wait, which is mostly shorter than a wave. */
const ACTIONS = fc.array(
  fc.record({
    wait: fc.oneof(fc.nat(60), fc.nat(400), fc.nat(1500)),
    kind: fc.constantFrom('match', 'match', 'match', 'any', 'back', 'redo'),
    choice: fc.nat(),
  }),
  { minLength: 20, maxLength: 70 },
)
type Actions = typeof ACTIONS extends fc.Arbitrary<infer T> ? T : never

/** Plays as a hurried player would, and calls `look` before each action and at the end. */
function hurry(
  deal: Deal,
  calm: boolean,
  actions: Actions,
  look: (scene: Scene, time: number, session: Session) => void,
) {
  const session = new Session(deal)
  const scene = new Scene(deal.options, cheers)
  scene.calm = calm
  scene.apply(session.opening)
  let time = 0
  for (const { wait, kind, choice } of actions) {
    time += wait
    scene.apply(session.advance(time))
    look(scene, time, session)
    const { board } = session.state
    const choose = <T>(from: readonly T[]) => from[choice % from.length]
    if (kind === 'redo') {
      scene.apply(session.redo())
    } else if (kind === 'back' && session.mode.canUndo) {
      scene.apply(session.undo())
    } else if (kind === 'back') {
      const [a, b] = cellsOf(choose([...allSwaps(board, false)])).map((at) => tileAt(board, at)!.id)
      if (!scene.isMoving(a, time) && !scene.isMoving(b, time)) scene.swapBack(a, b, time)
    } else {
      const wanted = session
        .moves()
        .filter((move) => kind === 'any' || move.kind === 'pick' || isMatching(board, move))
      const played = wanted.length > 0 && session.play(choose(wanted))
      if (played && played.ok) scene.apply(played.value)
    }
  }
  scene.apply(session.settle())
  look(scene, Math.max(time, session.time, scene.busyUntil), session)
}

describe.each(MODE_IDS)('%s', (mode) => {
  const { limits } = MODES[mode]
  const deals = fc
    .tuple(
      fc.nat(),
      fc.record({
        cols: fc.integer({ min: limits.cols.min, max: Math.min(9, limits.cols.max) }),
        rows: fc.integer({ min: limits.rows.min, max: Math.min(9, limits.rows.max) }),
        colours: fc.integer(limits.colours),
        seconds: fc.constantFrom(null, limits.seconds?.min ?? null),
      }),
    )
    .map(([seed, options]) => newDeal(mode, seed, options))
  const check = (calm: fc.Arbitrary<boolean>, look: Parameters<typeof hurry>[3]) =>
    fc.assert(
      fc.property(deals, calm, ACTIONS, (deal, isCalm, actions) =>
        hurry(deal, isCalm, actions, look),
      ),
      { seed: 1, numRuns: 25 },
    )

  test('whenever it says that it is still, each cell shows its tile and nothing else', () => {
    let looks = 0
    check(fc.boolean(), (scene, time, { state }) => {
      if (time < scene.busyUntil) return
      looks++
      expectAtRest(scene, time, state.board)
    })
    expect(looks).toBeGreaterThanOrEqual(25)
  })

  test('with reduced motion nothing shakes, spins, swells or squashes', () => {
    check(fc.constant(true), (scene, time) => {
      expect(scene.shake(time)).toEqual([0, 0])
      const lively = picture(scene, time).filter(({ art, scale = 1, scaleY = scale, rotation }) =>
        GEMS.has(art) ? scale !== 1 || scaleY !== 1 : (rotation ?? 0) % (Math.PI / 2) !== 0,
      )
      expect(lively).toEqual([])
    })
  })

  if (MODES[mode].ruleset === 'collapse' || waitsForRest(startDeal(newDeal(mode, 1)).state)) return

  test('a gem that may be swapped is seen in its cell', () => {
    let midChain = 0
    check(fc.boolean(), (scene, time, session) => {
      const { board, settled } = session.state
      const places = new Set(
        session.moves().flatMap((move) => cellsOf(move).map((cell) => indexOf(board, cell))),
      )
      const free = [...places].map((index) => cellAt(board, index))
      const resting = free.filter((cell) => !scene.isMoving(tileAt(board, cell)!.id, time))
      if (!settled) midChain += resting.length
      expect(resting.filter((cell) => scene.tileSeenAt(cell, time) === null)).toEqual([])
      const drawn = picture(scene, time).filter(({ art }) => GEMS.has(art))
      const isDrawn = ({ col, row }: (typeof free)[number]) =>
        drawn.some((stroke) => stroke.col === col && Math.abs(stroke.row - row) < 0.1)
      expect(resting.filter((cell) => !isDrawn(cell))).toEqual([])
    })
    expect(midChain).toBeGreaterThan(0)
  })
})

test('the selection box and the pointer follow a gem as it falls', () => {
  const session = new Session(newDeal('collapse', 1))
  const scene = new Scene(session.deal.options, cheers)
  const before = session.state.board
  scene.reset(before)
  const played = session.play(session.moves()[0])
  const events = played.ok ? played.value : []
  const fall = events.find((event) => event.kind === 'fall')
  if (fall?.kind !== 'fall') throw new Error('Nothing falls.')
  const [{ tile, from, to }] = fall.shifts
  scene.apply(events)
  scene.selected = tile.id
  const boxAt = (time: number) => picture(scene, time).find(({ art }) => art === SELECTION_ART)!

  expect(boxAt(fall.at)).toMatchObject(from)
  const midway = boxAt(fall.at + 100)
  expect(midway.row).toBeLessThan(from.row)
  expect(midway.row).toBeGreaterThan(to.row)
  expect(scene.tileSeenAt(midway, fall.at + 100)).toBe(tile.id)
  expect(boxAt(scene.busyUntil)).toMatchObject(findTile(session.state.board, tile.id)!)
})

test('a chosen gem turns for a while and then rests, and with reduced motion does not turn', () => {
  const { board } = new Session(newDeal('blitz', 1)).state
  const scene = new Scene(board, cheers)
  const turns = (time: number) => picture(scene, time).some(({ art }) => art instanceof TurningArt)
  scene.reset(board)
  scene.selected = board.tiles[0]!.id
  expect([5000, 5000 + TURN_MS - 1, 5000 + TURN_MS].map(turns)).toEqual([true, true, false])
  expect([scene.turningUntil, scene.busyUntil]).toEqual([5000 + TURN_MS, -Infinity])
  expect(picture(scene, 60_000)).toEqual(picture(scene, scene.turningUntil))

  scene.calm = true
  scene.selected = board.tiles[1]!.id
  expect([turns(70_000), scene.turningUntil]).toEqual([false, -Infinity])
})

test('any board has arrived by the first move, and is gone when it has left', () => {
  const deals = fc.oneof(
    anyLevel,
    fc.nat().map((seed) => newDeal('collapse', seed)),
  )
  const manners = fc.constantFrom('fly', 'drop')
  fc.assert(
    fc.property(deals, fc.boolean(), fc.boolean(), manners, (deal, calm, grand, manner) => {
      const { opening, state } = new Session(deal)
      const [scene, still] = [new Scene(deal.options, cheers), new Scene(deal.options, cheers)]
      const seen = (time: number) =>
        picture(scene, time).filter(({ alpha = 1, scale = 1 }) => alpha > 0.01 && scale > 0.01)
      Object.assign(scene, { calm, grand })
      still.calm = calm
      scene.apply(opening)
      still.reset(state.board)
      expect(seen(-DEAL_MS)).toEqual([])
      expect([scene.movingUntil, scene.busyUntil]).toEqual([0, 0])
      expect(picture(scene, 0)).toEqual(picture(still, 0))
      scene.leave(100, manner)
      expect(seen(100)).toHaveLength(picture(still, 0).length)
      expect(scene.busyUntil).toBe(100 + LEAVE_MS)
      expect(seen(scene.busyUntil)).toEqual([])
    }),
    { seed: 1, numRuns: 40 },
  )
})

describe('a wave of a growing share of the board', () => {
  const size = { cols: 10, rows: 10 }
  const board = makeBoard(size, (_, id) => ({ id, colour: 1, special: null }))
  const waveOf = (count: number, at = 0): WaveEvent => ({
    kind: 'wave',
    at,
    duration: CLEAR_MS,
    combo: 1,
    points: 7,
    cleared: board.tiles
      .slice(0, count)
      .map((tile, index) => ({ tile: tile!, cell: cellAt(board, index), delay: 0, into: null })),
    made: [],
    blasts: [],
    pairs: [],
  })
  const sceneOf = (...waves: WaveEvent[]) => {
    const scene = new Scene(size, cheers)
    scene.reset(board)
    scene.apply(waves)
    return scene
  }
  const shows = (scene: Scene, time: number, art: Art) =>
    picture(scene, time).some((stroke) => stroke.art === art)

  test('has ever larger points, and praise from a quarter of it', () => {
    const counts = [3, 11, 25, 45, 80]
    const glyphs = ([0, 1, 2, 3, 4] as const).map((magnitude) => glyphArt('7', size, magnitude))
    for (const [i, count] of counts.entries()) {
      expect(shows(sceneOf(waveOf(count)), 400, glyphs[i])).toBe(true)
      expect(glyphs[i].height).toBeGreaterThan(glyphs[i - 1]?.height ?? 0)
    }
    const word = praiseArt(cheers.praise[0], size, 2)
    expect([24, 25].map((count) => shows(sceneOf(waveOf(count)), 400, word))).toEqual([false, true])
  })

  test('has its points and no praise if it is an opponent’s', () => {
    const scene = sceneOf()
    scene.plain = true
    scene.apply([waveOf(25)])
    expect(shows(scene, 400, glyphArt('7', size, 1))).toBe(true)
    expect(shows(scene, 400, praiseArt(cheers.praise[0], size, 2))).toBe(false)
  })

  test('loses its praise when that is skipped, and is still sooner', () => {
    const scene = sceneOf(waveOf(100))
    const { busyUntil } = scene
    scene.skipCelebration(400)
    expect(shows(scene, 400, praiseArt(cheers.praise[2], size, 4))).toBe(false)
    expect(scene.busyUntil).toBeGreaterThan(400)
    expect(scene.busyUntil).toBeLessThan(busyUntil)
  })

  test('keeps its praise until that of the empty board takes its place', () => {
    const scene = sceneOf(waveOf(100))
    scene.apply([{ kind: 'bonus', at: 400, duration: 0, points: 1000 }])
    const words = [cheers.praise[2], cheers.bonus].map((word) => praiseArt(word, size, 4))
    expect(words.map((art) => shows(scene, 300, art))).toEqual([true, false])
    expect(words.map((art) => shows(scene, 600, art))).toEqual([false, true])
  })

  test('has its points give way to the next ones, but only where those would cover them', () => {
    const shownWith = (row: number) => {
      const next = waveOf(3, 400)
      const cleared = next.cleared.map((each) => ({ ...each, cell: { ...each.cell, row } }))
      const scene = sceneOf(waveOf(3), { ...next, points: 8, cleared })
      return [300, 500].map((time) =>
        ['7', '8'].filter((glyph) => shows(scene, time, glyphArt(glyph, size, 0))).join(''),
      )
    }
    const { row } = waveOf(3).cleared[0].cell
    expect(shownWith(row)).toEqual(['7', '8'])
    expect(shownWith(size.rows - 1 - row)).toEqual(['7', '78'])
  })

  test('does not light the whole board again straight away', () => {
    const blazes = (gap: number) =>
      picture(sceneOf(waveOf(100), waveOf(100, gap)), gap + 100).filter(
        ({ art }) => art === raysArt(null),
      ).length
    expect([300, 600].map(blazes)).toEqual([1, 2])
  })
})

test('a reset in the middle of a wave leaves nothing of it', () => {
  const session = new Session(newDeal('blitz', 1))
  const scene = new Scene(session.deal.options, cheers)
  scene.apply(session.opening)
  const played = session.play(session.moves()[0])
  scene.apply([...(played.ok ? played.value : []), ...session.advance(200)])
  expect(scene.busyUntil).toBeGreaterThan(200)
  const { board } = new Session(newDeal('blitz', 2)).state
  scene.reset(board)
  expectAtRest(scene, 200, board)
})

test('a level played by its events comes to rest as the rules have it, frost and cages too', () => {
  const strokes = (scene: Scene, time: number) =>
    picture(scene, time).map(
      ({ art, col, row }) => `${col},${row} ${seen.indexOf(art) + 1 || seen.push(art)}`,
    )
  const seen: Art[] = []
  fc.assert(
    fc.property(anyLevel, fc.boolean(), (deal, calm) => {
      const session = new Session(deal)
      const [played, still] = [new Scene(deal.options, cheers), new Scene(deal.options, cheers)]
      played.calm = calm
      played.apply(session.opening)
      while (!session.state.over) {
        const { board } = session.state
        const move = [...allSwaps(board, false)].find((swap) => isMatching(board, swap))!
        const step = session.play(move)
        played.apply(step.ok ? step.value : expect.unreachable())
        while (!session.state.settled && session.state.due !== null)
          played.apply(session.advance(session.state.due))
        const time = Math.max(session.time, played.busyUntil)
        still.reset(session.state.board)
        expect(strokes(played, time).toSorted()).toEqual(strokes(still, time).toSorted())
        session.advance(time + 1)
      }
    }),
    { numRuns: 25 },
  )
})

test('a move that is taken back takes the special that it made with it', () => {
  const deal = {
    ...newDeal('blitz', 1, { cols: 5, rows: 2, seconds: null }),
    refill: false,
  } as const
  const session = new Session({ ...deal, board: ['23123', '11211'] })
  const { board } = session.state
  const scene = new Scene(board, cheers)
  scene.reset(board)
  const played = session.play({ kind: 'swap', from: { col: 2, row: 1 }, to: { col: 2, row: 0 } })
  scene.apply([...(played.ok ? played.value : expect.unreachable()), ...session.settle()])
  expect(session.state.board.tiles.some((tile) => tile?.special)).toBe(true)
  scene.apply([{ kind: 'restore', at: scene.busyUntil, duration: 200, board }])
  expectAtRest(scene, scene.busyUntil, board)
})

// Makes a level from a seed. Dailies and the levels after the journey follow from every draw here,
// and from the bots' games: a test holds them still.
import { Rng, seedFromText } from '../../base/rng.ts'
import { type Work, asPart, watched } from '../../base/work.ts'
import { OBSTACLES } from '../../board/terrain.ts'
import { starsFrom } from '../../engine/level/stars.ts'
import { movesFor, tryingLevel, wonWithin } from '../../engine/level/trials.ts'
import { type LevelFile, mistakesIn, starred, tidyLevel } from '../../formats/level-file/index.ts'
import { FITTING_SEEDS, type LevelOrder } from './orders.ts'
import { SHAPE_IDS } from './shapes.ts'
import { type Brief, sketch } from './sketch.ts'

/** As in the journey: fewer are luck, and more a chore. */
const MOVES = { min: 12, max: 30 }
/** Far from the seeds on which a level is measured. */
const FIRST_SEED = FITTING_SEEDS.min
const GLANCE = { tries: 10, work: Infinity }
const CASUAL = { tries: 100, work: Infinity }
const ENGINE = { tries: 36, work: Infinity }
/** Well above the 60% that is promised, as so few tries are rough. */
const ENGINE_LEAST = 0.82
const AIM_WITHIN = 0.05
/** In steps of the rules: about three levels' worth. A brief that has given no level by then gives way to the next. */
const PATIENCE = 24_000
const SKETCH_COST = 200
/** Not the next seed's, whose level would then look the same. */
const NEXT_BRIEF = 7

/** With moves and stars that fit the aim, or `null` if none would. */
function* fitting(open: LevelFile, aim: number): Work<LevelFile | null> {
  const glance = yield* asPart(tryingLevel(open, 'casual', GLANCE, FIRST_SEED), 0, 0.05)
  if (wonWithin(glance, MOVES.max - 2) < aim || wonWithin(glance, MOVES.min) > aim) return null
  const rest = yield* asPart(
    tryingLevel(open, 'casual', CASUAL, FIRST_SEED + GLANCE.tries),
    0.05,
    0.6,
  )
  const moves = movesFor(rest, aim) ?? 0
  if (moves < MOVES.min || Math.abs(wonWithin(rest, moves) - aim) > AIM_WITHIN) return null
  const file = { ...open, moves }
  const engine = yield* asPart(tryingLevel(file, 'engine', ENGINE, FIRST_SEED), 0.6, 1)
  if (wonWithin(engine, moves) < ENGINE_LEAST) return null
  return starred(file, starsFrom(moves, rest))
}

function briefFor(dice: Rng, seed: number, aim: number): Brief {
  const shape = SHAPE_IDS[seed % SHAPE_IDS.length] ?? 'garden'
  // It skips one in each ten, so that no obstacle keeps to the peaks of the levels without end.
  const lead = OBSTACLES[(seed + Math.floor(seed / 10)) % OBSTACLES.length] ?? 'frost'
  // The harder the level, the likelier is a second obstacle. Relics alone are mostly luck.
  const isPair = lead === 'relic' || dice.below(100) >= 100 * aim
  return { shape, lead, isPair, moves: MOVES.max }
}

/** How long it takes is not known: after a sketch that fails, the next has what is left of the share. */
export function* generating({ seed, aim, place }: LevelOrder): Work<LevelFile> {
  const dice = new Rng(seedFromText(`level ${seed} ${Math.round(100 * aim)}`))
  let [done, spent] = [0, 0]
  const note = (share: number): void => {
    done = share
    spent++
  }
  for (let from = seed; ; from += NEXT_BRIEF) {
    const brief = briefFor(dice, from, aim)
    for (spent = 0; spent < PATIENCE; spent += SKETCH_COST) {
      const draft = sketch(dice, brief)
      if (!draft || mistakesIn(draft).length > 0) continue
      const fit = fitting(starred(tidyLevel(draft), [0, 0]), aim)
      const file = yield* watched(asPart(fit, done, 1), note)
      if (file) return { ...file, level: { ...place, ...file.level } }
    }
  }
}

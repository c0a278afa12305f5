// All that a review says of a move is checked against the rules, over bots' games of every kind.
import { describe, expect, it } from 'vitest'
import { Rng } from '../base/rng.ts'
import { countTiles } from '../board/board.ts'
import { indexOf } from '../board/cell.ts'
import { allGroups, groupAt, groupPoints } from '../board/groups.ts'
import { countObstacles } from '../board/terrain.ts'
import { levelDeal } from '../formats/level-file/level-file.ts'
import { modeOf, newDeal } from '../game/deal.ts'
import { Session } from '../game/session.ts'
import { Timeline } from '../game/timeline.ts'
import { journeyLevel } from '../journey/journey.ts'
import { pickGroup } from '../rules/collapse/pick.ts'
import { isWon, sameAim } from '../rules/goals.ts'
import { oneWayIn } from '../rules/match/one-way.ts'
import { allSwaps, countMatchingSwaps } from '../rules/match/swaps.ts'
import { sameMove } from '../rules/move.ts'
import { DUEL_SWAPS, leadOf, otherSide, swapsInTurn } from '../rules/sides.ts'
import { eagerMove, valueOf } from '../testing/play.ts'
import { aftermath } from './aftermath.ts'
import { playEachSecond } from './autoplay.ts'
import { botGame } from './bots/targets.ts'
import { pointsOf } from './duel/lines.ts'
import { isUpsetByNewGems, withSightOnly } from './duel/review.ts'
import { playLevel } from './level/bots.ts'
import { without } from './match/appraisal.ts'
import { atRest } from './match/attempt.ts'
import { rankSwaps } from './match/ranking.ts'
import { judgeAttempt, momentOf, review } from './review.ts'
import { reasonsToTell } from './telling.ts'
import { foreseenLine, lineOf } from './verdict.ts'

const SEEDS = [1, 2, 3, 4, 5, 6]
const reverse = ({ from, to }) => ({ kind: 'swap', from: to, to: from })

/** Swaps during chains, from either end, and begins set-ups that it may not finish, as people do. */
function hasty(deal, most = 60) {
  const session = new Session(deal)
  const rng = new Rng(deal.seed)
  let sequel
  while (!session.state.over && session.moveCount < most) {
    const ranked = rankSwaps(deal, session.state, session.time)
    const liked = ranked[rng.below(2) * rng.below(ranked.length || 1)]
    const any = session.moves()
    const move = [
      sequel ?? liked?.swap,
      sequel ?? liked?.swap,
      eagerMove(session, rng),
      any[rng.below(any.length || 1)],
    ][rng.below(4)]
    if (move) session.play(rng.below(2) ? move : reverse(move))
    sequel = move === liked?.swap ? liked?.sequel : undefined
    session.advance(session.time + 150 + rng.below(700))
  }
  return session.replay()
}

const bot = (deal, medal) => botGame(deal, medal).replay
const level = (seed, step) => levelDeal(journeyLevel(1 + ((seed * 13 + step * 10) % 60)), seed)
const short = { seconds: 30, colours: 5 }
const counted = { seconds: null, moves: 25, colours: 5 }

const SWAP_GAMES = {
  'Gem Match': (seed) => {
    const deal = newDeal('gemmatch', seed, { ...short, cols: 7, rows: 7 })
    return [bot(deal, 'silver'), hasty(deal)]
  },
  Blitz: (seed) => {
    const deal = newDeal('blitz', seed, short)
    const plain = newDeal('blitz', seed, { ...short, specials: false })
    return [bot(deal, 'bronze'), hasty(deal), hasty(plain, 30)]
  },
  'a move limit': (seed) => [
    hasty(newDeal('gemmatch', seed, { ...counted, cols: 7, rows: 7 })),
    hasty(newDeal('blitz', seed, counted)),
  ],
  Classic: (seed) => [bot(newDeal('classic', seed), 'bronze'), hasty(newDeal('classic', seed))],
  Zen: (seed) => [hasty(newDeal('zen', seed))],
  levels: (seed) =>
    [0, 1, 2, 3, 4, 5].map((step) =>
      step % 2 ? playLevel(level(seed, step), 'casual') : hasty(level(seed, step)),
    ),
}

function turnsOf(replays) {
  return replays.flatMap((replay) => {
    const timeline = Timeline.of(replay)
    const { deal, moves } = replay
    return review(replay).verdicts.map((verdict, index, verdicts) => ({
      ...momentOf(timeline, index),
      verdict,
      next: verdicts[index + 1],
      after: timeline.stateAt(moves[index + 1]?.at ?? replay.end),
      name: `seed ${deal.seed}, move ${index + 1}`,
    }))
  })
}

const holdsAll = (specials, claimed) => without(claimed, specials).length === 0
const idsIn = (waves) => waves.flatMap(({ cleared }) => cleared.map(({ tile }) => tile.id))
const boardAfter = (turn, line) => aftermath(turn, line, false).state.board

/** What a line does by the rules to the gems in sight, beyond what the board would have done if left alone. */
function doneBy(turn, line) {
  const [done, idle] = [line, []].map((moves) => aftermath(turn, moves, false))
  const cleared = without(idsIn(done.waves), idsIn(idle.waves))
  return {
    ...done,
    points: done.state.score - idle.state.score,
    later: done.waves.slice(1).reduce((sum, { points }) => sum + points, 0),
    gems: without(idsIn(done.waves.slice(0, 1)), idsIn(idle.waves.slice(0, 1))).length,
    made: without(done.made, idle.made),
    spent: turn.state.board.tiles.flatMap((tile) =>
      tile?.special && cleared.includes(tile.id) ? tile.special : [],
    ),
    blanks: done.state.board.tiles.filter((tile) => !tile).length,
  }
}

function hasNeighbouringSpecials({ deal }, { state: { board } }) {
  const isSpecial = (cell) => board.tiles[indexOf(board, cell)]?.special
  const swaps = [...allSwaps(board, modeOf(deal).rules.freeSwaps)]
  return swaps.some(({ from, to }) => isSpecial(from) && isSpecial(to))
}

function hitsOn(obstacle, { state }, done) {
  const struck = done.waves.flatMap((wave) => wave.struck ?? [])
  if (obstacle === 'frost' || obstacle === 'cage')
    return struck.filter((each) => each.obstacle === obstacle).length
  const gone = countObstacles(state.board, obstacle) - countObstacles(done.state.board, obstacle)
  return gone + struck.filter((each) => each.obstacle === obstacle).length
}

function goalClaimHolds({ how, goal, count, instead }, best, played, turn) {
  const progress = (done) => {
    if (goal.kind === 'remove') return hitsOn(goal.obstacle, turn, done)
    const [now, before] = [done, turn].map(({ state }) => state.goals.find((g) => sameAim(g, goal)))
    return now.done - before.done
  }
  const isOpen = turn.state.goals.some((each) => sameAim(each, goal) && each.done < each.count)
  if (how === 'wins') return isWon(best.state) && !isWon(played.state)
  if (how === 'cuts-moss') return hitsOn('moss', turn, best) > 0 && turn.state.movesLeft > 1
  if (how === 'prepares') return isOpen && countMatchingSwaps(best.state.board) > 0
  if (how === 'serves') return isOpen && turn.state.movesLeft > 1
  if (how === 'stirs') return isOpen && turn.state.movesLeft === 1
  if (how === 'lowers') return isOpen && count > instead
  const agrees = count === progress(best) && instead === progress(played) && count > instead
  return agrees && isOpen === (how === 'more')
}

/** Each is given the reason, what the better swap does, what the swap played does, and the turn. */
const SWAP_CLAIMS = {
  goal: goalClaimHolds,
  pair: ({ specials }, best) =>
    best.waves[0].pairs.some((pair) => holdsAll(pair.split('+'), specials)),
  makes: ({ specials }, best, played) => holdsAll(without(best.made, played.made), specials),
  fires: ({ specials }, best, played) => holdsAll(without(best.spent, played.spent), specials),
  keeps: ({ specials }, best, played) => holdsAll(without(played.spent, best.spent), specials),
  'more-gems': ({ count, instead }, best, played) =>
    count === best.gems && instead === played.gems && count > instead,
  cascade: ({ count }, best, played) => count === best.waves.length && count > played.waves.length,
  'richer-cascade': (_, best, played) => best.later > played.later,
  'side-by-side': (_, best, __, turn) => hasNeighbouringSpecials(turn, best),
  refill: (_, best, played) => best.blanks > played.blanks,
  'leaves-moves': ({ count, instead }, best, played) =>
    count === countMatchingSwaps(best.state.board) &&
    instead === countMatchingSwaps(played.state.board) &&
    count > instead,
  'ends-game': (_, __, ___, { after, next }) => after.over && !next,
  'no-match': (_, __, played) => played.waves.length === 0,
  spoils: (_, __, played) => played.points < 0,
  'adds-nothing': (_, __, played) => played.points === 0 && played.waves.length > 0,
  'pays-later': (_, __, played) => played.points > 0 && played.gems === 0,
  slower: (_, __, ___, { verdict }) => verdict.best.sequel.length < verdict.played.sequel.length,
}

/** Every way to follow the arrows: one with two heads can be made from either end. */
function waysToMake(state, line) {
  const fixed = oneWayIn(state, line)?.swap
  return line.reduce(
    (ways, swap) =>
      ways.flatMap((way) =>
        (swap === fixed ? [swap] : [swap, reverse(swap)]).map((s) => [...way, s]),
      ),
    [[]],
  )
}

describe.each(Object.keys(SWAP_GAMES))('the review of %s', (kind) => {
  const turns = turnsOf(SEEDS.flatMap(SWAP_GAMES[kind]))
  const lost = turns.filter(({ verdict }) => verdict.loss > 0)
  const atTry = (turn) => ({ ...turn, state: atRest(turn.state) })

  it('has its better move accepted by Try it, however the arrows are followed', () => {
    expect(lost.length).toBeGreaterThan(50)
    for (const turn of lost.map(atTry)) {
      const line = lineOf(turn.verdict.best)
      const drawn = boardAfter(turn, line)
      for (const [move, sequel] of waysToMake(turn.state, line)) {
        expect(boardAfter(turn, sequel ? [move, sequel] : [move]), turn.name).toEqual(drawn)
        expect(judgeAttempt({ ...turn, move, sequel }).kind, turn.name).toBe('found')
        if (sequel) expect(['begun', 'best']).toContain(judgeAttempt({ ...turn, move }).kind)
      }
    }
  })

  it('never names the move played as the better one, or accepts it in Try it', () => {
    for (const turn of lost.map(atTry)) {
      const { played, best } = turn.verdict
      if (sameMove(played.move, best.move)) {
        expect(boardAfter(turn, [played.move]), turn.name).not.toEqual(
          boardAfter(turn, [best.move]),
        )
        expect(oneWayIn(turn.state, [best.move]), turn.name).not.toBeNull()
      }
      for (const [move] of waysToMake(turn.state, [played.move]))
        expect(['same', 'begun'], turn.name).toContain(judgeAttempt({ ...turn, move }).kind)
    }
  })

  it('says of each swap only what it does by the rules', () => {
    const untrue = []
    for (const turn of turns.map(atTry)) {
      const { verdict } = turn
      // A set-up that was played is told by its last swap, on the board as it then stood.
      if (verdict.played.sequel.length > 0 && !verdict.why) continue
      const [best, played] = [verdict.best, verdict.played].map((choice) => {
        const done = doneBy(turn, lineOf(choice))
        expect(choice, turn.name).toMatchObject({ points: Math.max(0, done.points) })
        expect(choice.made.toSorted(), turn.name).toEqual(done.made.toSorted())
        expect(choice.spent.toSorted(), turn.name).toEqual(done.spent.toSorted())
        return done
      })
      expect(verdict.best.worth - verdict.played.worth).toBe(verdict.loss)
      expect(verdict.why?.reasons.length > 0).toBe(verdict.loss > 0)
      for (const reason of verdict.why?.reasons ?? [])
        if (!SWAP_CLAIMS[reason.kind](reason, best, played, turn))
          untrue.push(`${turn.name}: ${JSON.stringify(reason)}`)
    }
    expect(untrue).toEqual([])
  })
})

/** Any swap, from either end. */
function carelessDuel(deal) {
  const rng = new Rng(deal.seed)
  return playEachSecond(deal, (session) => {
    const swap =
      session.state.settled && !session.state.over ? rng.pick(session.moves()) : undefined
    return swap && (rng.below(2) ? swap : reverse(swap))
  })
}

const afterSwap = (moment, move) => ({
  ...moment,
  at: moment.at + 60_000,
  state: aftermath(moment, [move], true).state,
})
const swapsIn = ({ deal, state, at }) =>
  modeOf(deal)
    .moves(state, at)
    .flatMap((swap) => (oneWayIn(state, [swap]) ? [swap, reverse(swap)] : [swap]))

/** Each swap of a choice's line by the rules, with no gems but those in sight. */
function foreseenBy(turn, choice) {
  let moment = { ...turn, state: withSightOnly(turn.state) }
  const swaps = foreseenLine(choice).map((move) => {
    const before = moment
    moment = afterSwap(moment, move)
    return { before, mover: before.state.duel.mover, ...doneBy(before, [move]) }
  })
  const [own, replies] = [true, false].map((isOwn) =>
    swaps.filter(({ mover }) => (mover === turn.state.duel.mover) === isOwn),
  )
  const cleared = idsIn(replies.flatMap(({ waves }) => waves))
  const left = replies[0]?.before.state.board.tiles ?? []
  const given = left.flatMap((tile) =>
    tile?.special && cleared.includes(tile.id) ? tile.special : [],
  )
  return { ...swaps[0], second: pointsOf(own.slice(1)), left: pointsOf(replies), replies, given }
}

/** The most that the side to move scores in so many swaps. */
function mostIn(moment, swaps) {
  if (swaps === 0) return 0
  const totals = swapsIn(moment).map((move) => {
    const next = afterSwap(moment, move)
    return next.state.score - moment.state.score + mostIn(next, swaps - 1)
  })
  return Math.max(0, ...totals)
}

/** Whether this side wins against any defence, with the gems that really come. */
function canWin(moment, side) {
  const { movesLeft, duel } = moment.state
  if (movesLeft === 0) return leadOf(side, duel.scores) > 0
  const wins = (move) => canWin(afterSwap(moment, move), side)
  return duel.mover === side ? swapsIn(moment).some(wins) : swapsIn(moment).every(wins)
}

const winsBy = (turn, { move }) => canWin(afterSwap(turn, move), turn.state.duel.mover)

const DUEL_CLAIMS = {
  ...SWAP_CLAIMS,
  'carries-on': ({ count }, best, _, turn) => {
    const state = { ...turn.state, duel: { ...turn.state.duel, sight: [] } }
    const unfed = doneBy({ ...turn, state }, [turn.verdict.best.move])
    return count === best.points && unfed.points < count
  },
  'sets-up': ({ count, instead }, best, played) =>
    count === best.second && instead === played.second && count > instead,
  leaves: ({ count, instead }, best, played) =>
    count === best.left && instead === played.left && count < instead,
  'leaves-special': ({ specials }, best, played) =>
    holdsAll(without(played.given, best.given), specials) && best.left < played.left,
  wins: (_, __, ___, turn) => winsBy(turn, turn.verdict.best),
  'threw-away': (_, __, ___, turn) =>
    winsBy(turn, turn.verdict.best) && !winsBy(turn, turn.verdict.played) && !turn.won,
  taken: ({ how, count, left }, _, played, { reply }) =>
    count === reply &&
    left === played.left &&
    how === ['less', 'all', 'more'][1 + Math.sign(count - played.left)],
  'one-way': ({ swap }, _, __, { state }) => oneWayIn(state, [swap]) !== null,
  'other-end': (_, __, ___, { verdict }) => sameMove(verdict.played.move, verdict.best.move),
}

describe('the review of a duel', () => {
  // A head start levels the scores before the last three swaps, so that each can be won or thrown away.
  const replays = Array.from({ length: 10 }, (_, seed) => {
    const replay = carelessDuel(newDeal('duel', seed + 1))
    const { scores } = Timeline.of(replay).stateBefore(DUEL_SWAPS - 3).duel
    return { ...replay, deal: { ...replay.deal, headStart: scores.toReversed() } }
  })
  const turns = replays.flatMap((replay) => {
    const timeline = Timeline.of(replay)
    const { sides } = review(replay)
    return replay.moves.map((_, index) => {
      const moment = momentOf(timeline, index)
      const { mover } = moment.state.duel
      const { movesLeft } = moment.state
      const own = swapsInTurn(movesLeft)
      const theirs = (made) => timeline.stateBefore(made).duel.scores[otherSide(mover)]
      return {
        ...moment,
        verdict: sides[mover].verdicts[index],
        reply: theirs(index + own + swapsInTurn(movesLeft - own)) - theirs(index),
        won: leadOf(mover, timeline.stateAt(replay.end).duel.scores) > 0,
        name: `seed ${replay.deal.seed}, swap ${index + 1}`,
      }
    })
  })
  const lost = turns.filter(({ verdict }) => verdict.loss > 0)

  it('says of each swap only what it does by the rules', () => {
    const said = new Set()
    for (const turn of turns) {
      const { verdict, name } = turn
      const [best, played] = [verdict.best, verdict.played].map((choice) => {
        const done = foreseenBy(turn, choice)
        const { own, replies } = choice.foreseen
        expect([choice.points, pointsOf(own), pointsOf(replies)], name).toEqual([
          done.points,
          done.second,
          done.left,
        ])
        expect(choice.worth, name).toBe(done.points + done.second - done.left)
        expect(choice.made.toSorted(), name).toEqual(done.made.toSorted())
        return done
      })
      expect(verdict.best.worth - verdict.played.worth, name).toBe(verdict.loss)
      for (const told of reasonsToTell(verdict, turn.state)) {
        said.add(told.kind)
        expect(DUEL_CLAIMS[told.kind](told, best, played, turn), `${name}: ${told.kind}`).toBe(true)
      }
    }
    const wanted = [
      'carries-on',
      'sets-up',
      'leaves',
      'leaves-special',
      'wins',
      'threw-away',
      'taken',
    ]
    expect([...said]).toEqual(expect.arrayContaining(wanted))
  })

  it('leaves the other side no more in sight than it says', () => {
    for (const turn of turns.slice(0, DUEL_SWAPS)) {
      const { replies, left } = foreseenBy(turn, turn.verdict.best)
      const [first] = replies
      if (first) expect(mostIn(first.before, swapsInTurn(first.before.state.movesLeft))).toBe(left)
    }
  })

  it('says that new gems change a line only where a column runs out of those in sight', () => {
    const upset = turns.filter((turn) => isUpsetByNewGems(turn, turn.verdict.best))
    expect(upset.length).toBeGreaterThan(0)
    for (const turn of upset) {
      const inSight = { ...turn, state: withSightOnly(turn.state) }
      expect(isUpsetByNewGems(inSight, turn.verdict.best), turn.name).toBe(false)
      expect(boardAfter(inSight, foreseenLine(turn.verdict.best)).tiles, turn.name).toContain(null)
    }
  })

  it('has its better swap accepted by Try it, and never the swap played', () => {
    expect(lost.length).toBeGreaterThan(50)
    for (const turn of lost) {
      const { best, played } = turn.verdict
      for (const [move] of waysToMake(turn.state, [best.move]))
        expect(judgeAttempt({ ...turn, move }).kind, turn.name).toBe('found')
      expect(judgeAttempt({ ...turn, move: played.move }).kind, turn.name).toBe('same')
    }
  })
})

const largestOn = (board) => Math.max(0, ...allGroups(board).map(({ length }) => length))

/** A Collapse game by the rules, from a turn's position. */
function gameOf({ state }, line) {
  let { board, score } = state
  const groups = line.map(({ cell }) => {
    const picked = valueOf(pickGroup(board, cell, state.options.closeColumns))
    board = picked.board
    score += picked.points + picked.bonus
    return { colour: picked.group[0].tile.colour, size: picked.group.length, board }
  })
  const largest = Math.max(0, ...groups.map(({ size }) => size))
  return { groups, largest, score, cleared: countTiles(board) === 0 }
}

const hasLargest = ({ colour, count, instead }, best, played) =>
  best.groups.some((group) => group.colour === colour && group.size === count) &&
  played.largest === instead &&
  count > instead

/** Each is given the reason, the better game, and the best game found after the pick played. */
const PICK_CLAIMS = {
  clears: (_, best, played) => best.cleared && !played.cleared,
  strands: ({ colour }, _, played) =>
    played.groups[0].board.tiles.filter((tile) => tile?.colour === colour).length === 1,
  joins: ({ count }, best) => largestOn(best.groups[0].board) === count,
  'larger-group': hasLargest,
  'saves-colour': (reason, best, played) =>
    hasLargest(reason, best, played) && best.groups[0].colour !== reason.colour,
  'lesser-groups': (_, best, played) =>
    best.score - groupPoints(best.largest) > played.score - groupPoints(played.largest),
}

describe('the review of Collapse', () => {
  const games = SEEDS.flatMap((seed) => {
    const deal = newDeal('collapse', seed, { cols: 6, rows: 6, closeColumns: seed % 3 > 0 })
    return [bot(deal, 'bronze'), bot(deal, 'silver')].map((replay) => turnsOf([replay]))
  })
  const lost = games.flat().filter(({ verdict }) => verdict.loss > 0)
  const picksOf = ({ state }, { move }) =>
    groupAt(state.board, move.cell).map((cell) => ({ kind: 'pick', cell }))

  it('has its better group accepted by any tile, and never the group played', () => {
    expect(lost.length).toBeGreaterThan(10)
    for (const turn of lost) {
      for (const move of picksOf(turn, turn.verdict.best))
        expect(judgeAttempt({ ...turn, move }).kind, turn.name).toBe('found')
      for (const move of picksOf(turn, turn.verdict.played))
        expect(judgeAttempt({ ...turn, move }).kind, turn.name).toBe('same')
    }
  })

  it('says of each pick only what it leads to by the rules', () => {
    for (const turns of games) {
      let onward = []
      for (const turn of turns.toReversed()) {
        const { played, best, why } = turn.verdict
        const ownLine = [played.move, ...onward]
        onward = why ? lineOf(best) : ownLine
        const [better, own] = [onward, ownLine].map((line) => gameOf(turn, line))
        expect([better.score, own.score], turn.name).toEqual([best.worth, played.worth])
        for (const reason of why?.reasons ?? [])
          expect(
            PICK_CLAIMS[reason.kind](reason, better, own),
            `${turn.name}: ${reason.kind}`,
          ).toBe(true)
      }
    }
  })
})

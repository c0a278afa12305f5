import { expect, test } from 'vitest'
import { Rng } from '../base/rng.ts'
import { modeOf, startDeal } from '../game/deal.ts'
import { isWon } from '../rules/goals.ts'
import { type State, settledState } from '../rules/mode.ts'
import { type Move, sameMove } from '../rules/move.ts'
import { answerAt, judgeMove } from './answers.ts'
import { candidate } from './make.ts'
import { SOLO_KINDS, puzzleDeal } from './puzzle.ts'
import { answersOf, appraise } from './provers.ts'
import { PuzzleSearch } from './search.ts'

const LATER = 60_000

test.each(SOLO_KINDS)(
  'along any right way through a %s, the answers judge every move as the search does',
  (kind) => {
    const rng = new Rng(7)
    const seen = new Set<string>()
    for (let checked = 0; checked < 6;) {
      const puzzle = candidate(kind, rng, 0.2)
      if (!puzzle || !appraise(puzzle)?.worthSetting) continue
      checked++
      const deal = puzzleDeal(puzzle)
      const mode = modeOf(deal)
      const search = new PuzzleSearch(puzzle)
      const answers = answersOf(puzzle)
      let { state } = startDeal(deal)
      for (let played = 0; !isWon(state); played++) {
        const position = { board: state.board, played }
        const after = (move: Move): State => {
          const step = mode.play(state, move, played * LATER)
          if (!step.ok) throw new Error(step.error)
          return settledState(mode, step.value.state)
        }
        const options = search.options(position)
        for (const { turn, distance } of options) {
          const verdict = judgeMove(puzzle, answers, after(turn.move), played + 1)
          expect(verdict).toBe(distance === 0 ? 'solved' : distance < Infinity ? 'right' : 'wrong')
          seen.add(verdict)
        }
        const hint = answerAt(puzzle, answers, position)!
        const hinted = options.filter(({ turn }) => sameMove(turn.move, hint))
        expect(hinted.map(({ distance }) => distance)).toContain(
          search.prospects(position).distance - 1,
        )
        state = after(rng.pick(options.filter(({ distance }) => distance < Infinity)).turn.move)
      }
    }
    expect(seen.size).toBe(3)
  },
)

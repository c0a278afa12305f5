import { describe, expect, it } from 'vitest'
import { Session, newDeal } from 'gemfall-core/internal/game'
import { JOBS } from './jobs.ts'

describe('Collapse hints', () => {
  it('followed one after another never fall below the game first promised', () => {
    const session = new Session(newDeal('collapse', 9))
    let line = JOBS.par(session.deal, () => {})
    let promised = line.solution.score
    while (!session.state.over) {
      const { board, score } = session.state
      const order = {
        position: { board, closeColumns: true },
        known: [line],
        until: 0,
        lane: 0,
        lanes: 1,
      }
      line = { board, solution: JOBS.search(order, () => {}) }
      expect(score + line.solution.score).toBeGreaterThanOrEqual(promised)
      promised = score + line.solution.score
      session.play({ kind: 'pick', cell: line.solution.moves[0] })
    }
    expect(session.state.score).toBe(promised)
  })
})

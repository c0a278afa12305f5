import type { LevelDraft } from '../formats/level-file/index.ts'

const BLANK_SIDE = 8

/** A plain board with one goal, which can be played at once. */
export function blankLevel(name: string): LevelDraft {
  const row = Array.from({ length: BLANK_SIDE }, () => '.').join(' ')
  return {
    level: { name, rows: Array.from({ length: BLANK_SIDE }, () => row) },
    moves: 20,
    colours: 5,
    goals: [{ kind: 'collect', colour: 1, count: 30 }],
  }
}

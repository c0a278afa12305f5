/**
 * What the second star and the third ask of a win: so many moves to spare, or else a score. Bots set
 * the first sort, since by the score a quicker win often earns fewer.
 */
export type StarMarks = readonly [second: number, third: number, unit?: 'spare']

/** How a level has gone so far. */
export interface Finish {
  readonly score: number
  /** The moves that the player has not made. */
  readonly spare: number
}

export const isBySpare = (marks: StarMarks): boolean => marks[2] === 'spare'

/** Where few moves can be spared, two stars may ask the same, or nothing. */
export function isInOrder(marks: StarMarks): boolean {
  const [second, third] = marks
  return isBySpare(marks) ? second <= third : second > 0 && second < third
}

/** What the marks are held against. */
export function starMeasure(marks: StarMarks, { score, spare }: Finish): number {
  return isBySpare(marks) ? spare : score
}

export function starsOfWin(marks: StarMarks, finish: Finish): number {
  const [second, third] = marks
  return 1 + [second, third].filter((least) => starMeasure(marks, finish) >= least).length
}

/** What a win with so many stars would have needed for one more. */
export function nextMark([second, third]: StarMarks, stars: number): number | undefined {
  return [second, third][stars - 1]
}

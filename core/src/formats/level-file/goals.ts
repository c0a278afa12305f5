import { COLOURS, COLOUR_NAMES, SPECIALS } from '../../board/board.ts'
import { OBSTACLES } from '../../board/terrain.ts'
import type { Goal } from '../../rules/goals.ts'

const FILLERS = new Set(
  'all the of x clear collect break remove open free bring down reach set off fire gem gems'.split(
    ' ',
  ),
)

/** `5,000`, `5.000` and `5 000` are one number. */
export function joinThousands(text: string, marks = /[,.]/): string {
  return text.replaceAll(/(?<=\d)[,. ](?=\d{3}(?!\d))/g, (mark) => (marks.test(mark) ? '' : mark))
}

/** The goals that a line lists, each as it is written. */
export function goalTexts(value: string): string[] {
  return joinThousands(value, /[,. ]/)
    .split(/[,;+&|\t]|\band\b/)
    .map((text) => text.trim())
    .filter(Boolean)
}

/** What a goal asks for, in a word or two. */
export function goalName(goal: Goal): string {
  switch (goal.kind) {
    case 'collect':
      return COLOUR_NAMES[goal.colour - 1] ?? ''
    case 'remove':
      return goal.obstacle + (['relic', 'cage'].includes(goal.obstacle) ? 's' : '')
    case 'make':
      return `${goal.special}s made`
    case 'fire':
      return `${goal.special}s set off`
    case 'pair':
      return 'pairs'
    default:
      return goal.kind
  }
}

/** As `readGoal` takes it. */
export function goalText(goal: Goal): string {
  const counted = (thing: string): string => `${goal.count} ${thing}${goal.count === 1 ? '' : 's'}`
  switch (goal.kind) {
    case 'remove':
      return goalName(goal)
    case 'collect':
      return `${goal.count} ${goalName(goal)}`
    case 'make':
      return `make ${counted(goal.special)}`
    case 'fire':
      return counted(goal.special)
    default:
      return counted(goal.kind === 'score' ? 'point' : goal.kind)
  }
}

/** A goal to remove has a `count` of 0 if none is written. */
export function readGoal(text: string): Goal | null {
  const words = (text.match(/-?\d+(?:\.\d+)?|\p{L}+/gu) ?? []).filter((word) => !FILLERS.has(word))
  const numbers = words.filter((word) => /\d/.test(word)).map(Number)
  const makes = words.includes('make')
  const [noun, another] = words.filter((word) => !/\d/.test(word) && word !== 'make')
  const [count = 0] = numbers
  if (!noun || another || numbers.length > 1) return null
  if (numbers.length === 1 && !(Number.isInteger(count) && count > 0)) return null
  const thing = noun === 'moss' ? noun : noun.replace(/ies$/, 'y').replace(/(?<=z)es$|s$/, '')
  const special = SPECIALS.find((name) => name === thing)
  if (special) return count > 0 ? { kind: makes ? 'make' : 'fire', special, count } : null
  if (makes) return null
  const obstacle = OBSTACLES.find((name) => name === thing)
  if (obstacle) return { kind: 'remove', obstacle, count }
  if (count === 0) return null
  if (thing === 'point' || thing === 'score') return { kind: 'score', count }
  if (thing === 'pair') return { kind: 'pair', count }
  const colour = COLOURS.find((each) => COLOUR_NAMES[each - 1] === thing)
  return colour ? { kind: 'collect', colour, count } : null
}

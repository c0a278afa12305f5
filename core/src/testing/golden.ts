import { readFileSync } from 'node:fs'

/** The score of each replay in fixtures/. A rule change that alters one needs a new version. */
export const GOLDEN_SCORES = {
  gemmatch: 9787,
  'gemmatch-untimed': 33_062,
  blitz: 102_910,
  'blitz-small': 6910,
  collapse: 1168,
  'collapse-open': 538,
  'collapse-board': 1021,
  classic: 367_660,
  zen: 15_370,
  'zen-later': 410_190,
  duel: 4470,
}

export function goldenText(name: string): string {
  return readFileSync(new URL(`../fixtures/${name}.gemfall`, import.meta.url), 'utf8')
}

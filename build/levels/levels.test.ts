import { readFileSync } from 'node:fs'
import { readLevelFile } from 'gemfall-core/internal/formats'
import { journeyLevel, regionOf } from 'gemfall-core/internal/journey'
import { expect, test } from 'vitest'
import { chartOf } from './chart.ts'
import { CHART, levelPaths, readMeasured } from './files.ts'
import { LESSONS } from './targets.ts'

const measured = readMeasured()

test('the core carries the levels as their files have them', () => {
  const paths = levelPaths()
  expect(paths).toHaveLength(60)
  for (const [index, path] of paths.entries()) {
    const { level, ...rest } = journeyLevel(index + 1)
    const value = { ...rest, level: { ...level, number: undefined } }
    expect(readLevelFile(readFileSync(path, 'utf8'))).toEqual({ ok: true, value })
  }
})

test('the measurements are of these move limits, and the chart is of them', () => {
  expect(measured.map(({ moves }) => moves)).toEqual(
    levelPaths().map((_, index) => journeyLevel(index + 1).moves),
  )
  expect(readFileSync(CHART, 'utf8').replaceAll('\r', '')).toBe(
    chartOf(measured.map(({ wins }) => wins)),
  )
})

test('no level is too hard', () => {
  const faulty = measured.filter(
    ({ level, wins }) => wins.engine < 0.65 || wins.casual < (level <= LESSONS ? 0.9 : 0.1),
  )
  expect(faulty).toEqual([])
})

test.each([
  [3, 0.55],
  [6, 0.3],
])('in region %i casual wins about %f, and choice matters', (region, share) => {
  const levels = measured.filter(({ level }) => regionOf(level) === region - 1)
  const mean = levels.reduce((sum, { wins }) => sum + wins.casual, 0) / levels.length
  expect(mean).toBeCloseTo(share, 1)
  expect(levels.filter(({ wins }) => wins.random > wins.casual / 2)).toEqual([])
})

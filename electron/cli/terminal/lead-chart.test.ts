import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { drawLeads } from './lead-chart.ts'

test('a lead goes up for the first side and down for the second, on one scale', () => {
  const lines = drawLeads([10, 0, -200, 300, 400], ['Ann', 'Bo'], { first: 3, last: 4 })
  expect(lines.map((line) => stripVTControlCharacters(line))).toEqual([
    '     ▄█',
    '  ▄  ██  Ann led by up to 400',
    '  ───**',
    '    █    Bo led by up to 200',
  ])
})

test('a duel that was always level has no chart', () => {
  expect(drawLeads([0, 0], ['Ann', 'Bo'])).toEqual([])
})

import fc from 'fast-check'

const TOKEN = /"[^"]*"|[\w.-]+|[^]/g
const AWKWARD = [
  '',
  '\n',
  '\0',
  'null',
  '-1',
  '0',
  '1e999',
  '9007199254740993',
  '"__proto__"',
  '"../x"',
]

/** The text with a few of its JSON tokens replaced, so that much of it still parses. */
export function mangled(text: string): fc.Arbitrary<string> {
  const tokens: readonly string[] = text.match(TOKEN) ?? []
  const place = fc.noBias(fc.nat(tokens.length - 1))
  const stand = fc.oneof(
    fc.constantFrom(...AWKWARD),
    fc.json({ maxDepth: 2 }),
    place.map((at) => tokens[at] ?? ''),
  )
  return fc.array(fc.tuple(place, stand), { minLength: 1, maxLength: 6 }).map((edits) => {
    const changed = new Map(edits)
    return tokens.map((token, at) => changed.get(at) ?? token).join('')
  })
}

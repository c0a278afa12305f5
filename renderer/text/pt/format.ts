import { type Formats, formats } from '../formats.ts'

const standard = formats('pt')

export const format: Formats = {
  ...standard,
  // Intl makes zero singular in Brazil, but players there and in Portugal say “0 pontos”.
  plural: (count, forms) =>
    standard.plural(count, count === 0 ? { one: forms.other, other: forms.other } : forms),
}

export interface Formats {
  readonly number: (value: number) => string
  /** With its sign, even if positive. */
  readonly signed: (value: number) => string
  /** Of a value from 0 to 100. */
  readonly percent: (value: number) => string
  /** `#` in the chosen form stands for the number. */
  readonly plural: (count: number, forms: { one: string; other: string }) => string
  readonly list: (items: readonly string[]) => string
  readonly date: (when: string | Date) => string
  readonly dateTime: (when: string | Date) => string
  readonly locale: string
}

/** Made on first use: each `Intl` object takes milliseconds that the launch cannot spare. */
function lazy<T>(make: () => T): () => T {
  let made: T | undefined
  return () => (made ??= make())
}

let region: string | null = null

/** It decides the order of day and month, the clock and the week, in whichever language is spoken. */
export function setRegion(systemRegion: string | null): void {
  region = systemRegion
}

export function formats(language: string): Formats {
  const locale = (): string => (region ? `${language}-${region}` : language)
  const numbers = lazy(() => new Intl.NumberFormat(locale(), { maximumFractionDigits: 1 }))
  const signs = lazy(() => new Intl.NumberFormat(locale(), { signDisplay: 'exceptZero' }))
  const percents = lazy(() => new Intl.NumberFormat(locale(), { style: 'percent' }))
  const plurals = lazy(() => new Intl.PluralRules(locale()))
  const lists = lazy(() => new Intl.ListFormat(locale()))
  const dates = lazy(() => new Intl.DateTimeFormat(locale(), { dateStyle: 'medium' }))
  const times = lazy(
    () => new Intl.DateTimeFormat(locale(), { dateStyle: 'medium', timeStyle: 'short' }),
  )
  // These are alike in all our languages, and are all that the menu's first frame needs.
  const number = (value: number): string =>
    Number.isInteger(value) && value > 0 && value < 1000 ? String(value) : numbers().format(value)
  const isOne = (count: number): boolean => count < 2 && plurals().select(count) === 'one'
  return {
    number,
    signed: (value) => signs().format(value),
    percent: (value) => percents().format(value / 100),
    plural: (count, { one, other }) => (isOne(count) ? one : other).replace('#', number(count)),
    list: (items) => lists().format(items),
    date: (when) => dates().format(new Date(when)),
    dateTime: (when) => times().format(new Date(when)),
    get locale() {
      return locale()
    },
  }
}

/** `1:05`, for a number of whole seconds. */
export function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** Why a board file was turned down. It is data, so that it can be translated. Lines count from 1. */
export type BoardProblem =
  | { readonly cause: 'empty' }
  | { readonly cause: 'too-large'; readonly megabytes: number }
  | { readonly cause: 'too-wide' | 'too-tall'; readonly line: number; readonly limit: number }
  | {
      readonly cause: 'ragged'
      readonly line: number
      readonly cells: number
      readonly expected: number
    }
  | { readonly cause: 'too-many-colours'; readonly line: number; readonly limit: number }
  | { readonly cause: 'floating-tile'; readonly line: number; readonly cell: string }
  | { readonly cause: 'bad-cell'; readonly line: number; readonly text: string }

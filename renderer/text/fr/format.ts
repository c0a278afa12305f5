import { type Formats, formats } from '../formats.ts'

export const format: Formats = formats('fr')

import type { Catalogue } from '../en/index.ts'

export const endings: Catalogue['endings'] = {}

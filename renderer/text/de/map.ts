import type { Catalogue } from '../en/index.ts'

export const map: Catalogue['map'] = {}

import type { Catalogue } from '../en/index.ts'

export const rewards: Catalogue['rewards'] = {}

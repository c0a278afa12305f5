import type { Catalogue } from '../en/index.ts'

export const rush: Catalogue['rush'] = {}

import type { Catalogue } from '../en/index.ts'

export const puzzleHistory: Catalogue['puzzleHistory'] = {}

import { signal } from '@preact/signals'

/** The region of the journey that the map shows, from 0, and so the backdrop too. */
export const regionShown = signal<number | null>(null)

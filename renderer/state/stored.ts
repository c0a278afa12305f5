import { signal } from '@preact/signals'

/** Goes up when stored games change behind the screen that shows them. */
export const storedRevision = signal(0)

/** Rises each time that medals have been stored. */
export const medalsKept = signal(0)

export function noteStoredChange(): void {
  storedRevision.value++
}

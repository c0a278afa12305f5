import { app } from 'electron'

const DISABLED = [
  // A process of its own for the sound would add about 15 MB.
  'AudioServiceOutOfProcess',
  // With these, each process holds on to more of the memory that it has freed.
  'PartitionAllocLargeThreadCacheSize',
  'PartitionAllocLargeEmptySlotSpanRing',
]

/**
 * For the page and its workers, whose heaps are small and quickly collected. `--optimize-for-size`
 * would do as much, but can deadlock the page while scripts are loading.
 */
const COLLECT_SOONER = [
  '--max-semi-space-size=1',
  '--heap-growing-percent=20',
  '--incremental-marking-soft-trigger=30',
  // For the page's own collection after each game.
  '--expose-gc',
]

/** Chromium's defaults suit a browser with many pages. It must be called before the app is ready. */
export function spareMemory(): void {
  const { commandLine } = app
  commandLine.appendSwitch('disable-features', DISABLED.join())
  // The game reaches no network, so that service has nothing to be kept apart from.
  commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')
  commandLine.appendSwitch('js-flags', COLLECT_SOONER.join(' '))
}

import { app } from 'electron'

const DISABLED = [
  // A process of its own for the sound would add about 15 MB.
  'AudioServiceOutOfProcess',
  // With these, each process holds on to more of the memory that it has freed.
  'PartitionAllocLargeThreadCacheSize',
  'PartitionAllocLargeEmptySlotSpanRing',
]

/** Chromium's defaults suit a browser with many pages. It must be called before the app is ready. */
export function spareMemory(): void {
  const { commandLine } = app
  commandLine.appendSwitch('disable-features', DISABLED.join())
  // The game reaches no network, so that service has nothing to be kept apart from.
  commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')
  // Not --optimize-for-size: it saves a little more, but can deadlock the page as scripts load.
  commandLine.appendSwitch('js-flags', '--max-semi-space-size=1')
}

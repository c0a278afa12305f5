import { signal } from '@preact/signals'

/** Device pixels to a CSS pixel. A move to a screen of another density fires no resize. */
export const density = signal(devicePixelRatio)

function watch(): void {
  density.value = devicePixelRatio
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watch, {
    once: true,
  })
}
watch()
addEventListener('resize', () => (density.value = devicePixelRatio))

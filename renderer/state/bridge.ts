import type { Bridge } from '../../electron/shared/contract.ts'

declare global {
  interface Window {
    readonly gemfall: Bridge
  }
}

export const bridge: Bridge = window.gemfall

import type { Bridge } from '../../electron/contract.ts'

declare global {
  interface Window {
    readonly gemfall: Bridge
  }
}

export const bridge: Bridge = window.gemfall

import { contextBridge, ipcRenderer } from 'electron'
import { CALL_CHANNEL, SIGNAL_CHANNEL } from './channels.ts'
import type { Bridge, Signals } from './contract.ts'

const bridge: Bridge = {
  call: (name, ...args) => ipcRenderer.invoke(CALL_CHANNEL, name, args),
  on(name, listener) {
    ipcRenderer.on(`${SIGNAL_CHANNEL}:${name}`, (_event, payload: Signals[typeof name]) =>
      listener(payload),
    )
  },
}

contextBridge.exposeInMainWorld('gemfall', bridge)

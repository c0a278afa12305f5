import { type IpcMainInvokeEvent, type WebContents, ipcMain } from 'electron'
import { CALL_CHANNEL, DROP_CHANNEL } from '../shared/channels.ts'
import { answerText } from './answer-text.ts'
import { isOurs } from './protocol.ts'

// The ways in. Only the game's own page, in the game's own window, is heard.

type Origin = Pick<IpcMainInvokeEvent, 'sender' | 'senderFrame'>

function isFrom(page: WebContents, { sender, senderFrame }: Origin): boolean {
  return sender === page && senderFrame !== null && isOurs(senderFrame.url)
}

export function answerCalls(
  page: WebContents,
  answer: (name: unknown, args: unknown) => Promise<unknown>,
): void {
  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, args: unknown) => {
    if (!isFrom(page, event)) throw new Error('Refused a call from outside the game')
    return answerText(await answer(name, args))
  })
}

export function onDrop(page: WebContents, listener: (path: string) => void): void {
  ipcMain.on(DROP_CHANNEL, (event, path: unknown) => {
    if (isFrom(page, event) && typeof path === 'string') listener(path)
  })
}

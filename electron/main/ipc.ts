import { type WebContents, ipcMain } from 'electron'
import { CALL_CHANNEL } from '../shared/channels.ts'
import { isOurs } from './protocol.ts'

/** The one way in: only the game's own page, in the game's own window, is answered. */
export function answerCalls(
  page: WebContents,
  answer: (name: unknown, args: unknown) => Promise<unknown>,
): void {
  ipcMain.handle(CALL_CHANNEL, async ({ sender, senderFrame }, name: unknown, args: unknown) => {
    if (sender !== page || !senderFrame || !isOurs(senderFrame.url)) {
      throw new Error('Refused a call from outside the game')
    }
    return JSON.stringify(await answer(name, args))
  })
}

import type { App } from './app.ts'

/** Drops a file on the window. */
export async function drop({ page }: App, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([file.text], file.name))
      return transfer
    },
    { name, text },
  )
  await page.dispatchEvent('main', 'drop', { dataTransfer })
}

/** Drops a file that the system knows the path of, as a file manager does. */
export async function dropFromDisk({ page }: App, path: string) {
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files: [path], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data })
  await session.detach()
}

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

const WRAPPING_LINE = /^[ \t]*(?:```|\/\/|#).*/gm

/** What is inside the one Markdown fence of a message, if that is JSON. */
function fenced(text: string): string | undefined {
  if (/^\s*[[{]\s*["[{\d]/.test(text)) return undefined
  const [, inside, after, more] = text.split('```', 4)
  const json = inside?.replace(/^\w*/, '')
  return json && after !== undefined && more === undefined && /^\s*[[{]/.test(json)
    ? json
    : undefined
}

/** JSON as it comes out of a chat or a note: without a Markdown fence, the words round it, or comment lines. */
export function unwrapJson(text: string): string {
  // JSON has no line that starts so, because its strings hold no line ends.
  return (fenced(text) ?? text).replaceAll(WRAPPING_LINE, '')
}

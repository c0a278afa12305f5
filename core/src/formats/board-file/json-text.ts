const WRAPPING_LINE = /^[ \t]*(?:```|\/\/|#).*/gm

/** JSON as it comes out of a chat or a note: without a Markdown fence or comment lines. */
export function unwrapJson(text: string): string {
  // JSON has no line that starts so, because its strings hold no line ends.
  return text.replaceAll(WRAPPING_LINE, '')
}

/** A spreadsheet would run this as a formula, or turn it into a number or a date. */
const NOT_LEFT_ALONE = /^\s*[=+\-@＝＋－＠]|^[\d.][\d\s.,:/%e+-]*$/i

/** Marks a player's text so that a spreadsheet keeps it as text. */
export function asText(text: string): string {
  return NOT_LEFT_ALONE.test(text) ? `'${text}` : text
}

function quoted(field: string): string {
  return /[",;\s]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field
}

/** Without the byte order mark, Excel does not take the file for UTF-8. */
export function toCsv(rows: readonly (readonly string[])[], separator: string): string {
  return `\ufeff${rows.map((row) => `${row.map(quoted).join(separator)}\r\n`).join('')}`
}

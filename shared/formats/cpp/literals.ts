// C++ strings. The percent signs of an address are the one way to UTF-8 that plain JavaScript has.

const octalOf = (text: string): string =>
  encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd')).replace(
    /%(..)/g,
    (_, byte: string) => `\\${parseInt(byte, 16).toString(8).padStart(3, '0')}`,
  );

/** The text's UTF-8 in plain ASCII. Octal, since a hexadecimal escape swallows the digits after it. */
export const literalOf = (text: string): string =>
  `"${text.replace(/["\\]|(?<=\?)\?/g, '\\$&').replace(/[^ -~]+/g, octalOf)}"`;

function textOfOctal(escapes: string): string {
  const percentOf = (escape: string) => `%${parseInt(escape.slice(1), 8).toString(16).padStart(2, '0')}`;
  try {
    return decodeURIComponent(escapes.replace(/\\.../g, percentOf));
  } catch {
    // It is in some other code page.
    return '\ufffd';
  }
}

/** What stands between the quotes of a string, with the escapes that a name or a path may need undone. */
export const unescaped = (inner: string): string =>
  inner.replace(
    /\\([\\"'?])|(?:\\[0-3][0-7]{2})+/g,
    (escapes, plain?: string) => plain ?? textOfOctal(escapes),
  );

// A look at XML that is not parsed, and so may be cut off or broken.
export const withoutComments = (text: string): string => text.replace(/<!--[^]*?(?:-->|$)/g, '');

/** In lower case. */
export const rootNameIn = (text: string): string | undefined =>
  /<(?![?!])([^\s/>]+)/.exec(withoutComments(text))?.[1]?.toLowerCase();

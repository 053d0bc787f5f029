// Godot 4 names a file twice: by a uid, which follows it when it is moved, and by its path. An address is both in one text.
export const PROJECT_PREFIX = 'res://';

const UID = /^uid:\/\/\w+(?= |$)/;

export const addressOf = (path: string, uid = ''): string => (UID.test(uid) ? `${uid} ${path}` : path);

/** An address that is only a uid has that for its path too. */
export function partsOf(address: string): { uid?: string; path: string } {
  const uid = UID.exec(address)?.[0];
  return { uid, path: (uid && address.slice(uid.length + 1)) || address };
}

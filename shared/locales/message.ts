import type { en } from './en';

type WithoutPlural<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;

export type MessageKey = WithoutPlural<keyof typeof en>;

/** One language's texts, by key. A key that ends in `_one` or `_other` is chosen by the `count`. */
export type Catalog = Readonly<Record<string, string>>;

export interface MessageParams {
  readonly [name: string]: string | number | Message;
}

/** Words not yet put in a language, so that whoever shows them chooses it. */
export interface Message {
  readonly key: MessageKey;
  readonly params?: MessageParams;
}

import type { en } from './en';

type WithoutPlural<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;

export type MessageKey = WithoutPlural<keyof typeof en>;

export interface MessageParams {
  readonly [name: string]: string | number | Message;
}

/** Words not yet put in a language, so that whoever shows them chooses it. */
export interface Message {
  readonly key: MessageKey;
  readonly params?: MessageParams;
}

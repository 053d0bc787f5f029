export const sounds = {} as const;

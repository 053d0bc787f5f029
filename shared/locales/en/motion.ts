export const motion = {} as const;

export const directions = {} as const;

export const directions = {};

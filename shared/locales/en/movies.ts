export const movies = {
  'import.firstFrameOnly': 'This image is animated. Only its first frame is imported.',
} as const;

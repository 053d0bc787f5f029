export const movies = {
  'import.shortDelay':
    '“{{name}}” has frames of {{delay}} s or less. They get {{time}} s, as in web browsers.',
  'import.flawedImage': 'This image may be damaged. Check its frames.',
  'import.noNumberedImages': 'This folder has no numbered images, such as run_1.png and run_2.png.',
  'import.largeFolder': 'This folder has too many files. Import a folder inside it.',
  'import.leftOut': 'These images do not look like frames, and are left out: {{names}}',
  'import.missingNumber': '“{{name}}” has no image with the number {{number}}.',
  'import.doubledNumber': '“{{name}}” has several images with the number {{number}}. Each becomes a frame.',
} as const;

export const system = {
  'fault.noImageLibrary':
    'Keyreel could not load its image library. You can still edit and save animations. To work with pixels, install Keyreel again.',
  'fault.noImageLibraryOnWindows':
    'Keyreel could not load its image library. You can still edit and save animations. To work with pixels, install the Microsoft Visual C++ Redistributable and restart Keyreel. If that does not help, install Keyreel again.',
  'notice.sheetsNotCompared': '{{cause}} Until then, Keyreel cannot tell you when a sheet has changed.',
  'fault.busyOrDenied':
    'Another program is using the file, or you do not have permission to change it. Close it there and try again.',
  'fault.noMatch': 'No file or folder matches this pattern.',
} as const;

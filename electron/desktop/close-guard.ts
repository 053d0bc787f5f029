import type { BrowserWindow } from 'electron';

/** Holds the window open until the page has asked about unsaved work. */
export class CloseGuard {
  private isPageListening = false;

  constructor(
    private readonly window: BrowserWindow,
    ask: () => void,
  ) {
    window.on('close', (event) => {
      if (!this.isPageListening) return;
      event.preventDefault();
      ask();
    });
    // A page that cannot answer must not trap the designer. Its work is in the backups.
    window.on('unresponsive', () => (this.isPageListening = false));
    window.on('responsive', () => (this.isPageListening = true));
    window.webContents.on('render-process-gone', () => (this.isPageListening = false));
  }

  pageStarted(): void {
    this.isPageListening = true;
  }

  close(): void {
    this.isPageListening = false;
    this.window.close();
  }
}

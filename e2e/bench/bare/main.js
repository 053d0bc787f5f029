// The floor: an Electron window with one React heading.
import { app, BrowserWindow } from 'electron';

void app.whenReady().then(() => new BrowserWindow({ width: 1360, height: 860 }).loadFile('index.html'));

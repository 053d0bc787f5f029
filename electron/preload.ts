import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '#shared/bridge';

const bridge: Bridge<File> = {
  call: (name, payload) => ipcRenderer.invoke('call', name, payload),
  on: (name, listener) => {
    ipcRenderer.on(`event:${name}`, (_event, payload: Parameters<typeof listener>[0]) => listener(payload));
  },
  drop: (files) =>
    ipcRenderer.send('drop', files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)),
};

contextBridge.exposeInMainWorld('keyreel', bridge);

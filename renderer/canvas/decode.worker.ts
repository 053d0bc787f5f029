import { decode, type DecodeRequest } from './decode';

onmessage = ({ data }: MessageEvent<DecodeRequest>) =>
  decode(data).then(
    (sheet) => postMessage(sheet, { transfer: [...new Set([sheet.original, sheet.keyed])] }),
    () => postMessage(undefined),
  );

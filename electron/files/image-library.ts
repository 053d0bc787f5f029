// The native image library. It is loaded only for pixel work, so all else starts sooner and works without it.
import { Fault } from '#shared/basics/fault';
import { warn } from './warnings';

/** On Windows, the usual cause is that Microsoft's C++ runtime is missing. */
const CANNOT_LOAD = process.platform === 'win32' ? 'fault.noImageLibraryOnWindows' : 'fault.noImageLibrary';

export const loadImageLibrary = () =>
  import('@napi-rs/image').catch(() => {
    throw Fault.of(CANNOT_LOAD);
  });

const isLibraryFault = (error: unknown): error is Fault =>
  error instanceof Fault && error.report.cause.key === CANNOT_LOAD;

/** For a `catch` that passes over an image which cannot be read. A missing library says nothing about the image. */
export function unlessUnreadable(error: unknown): undefined {
  if (isLibraryFault(error)) throw error;
  return undefined;
}

let hasWarned = false;

/** For looking whether sheets have changed, which must not stop a check or an edit. Without the library it warns once. */
export const compareIfPossible = <Result>(
  compare: () => Promise<Result>,
  otherwise: Result,
): Promise<Result> =>
  compare().catch((error: unknown) => {
    if (!isLibraryFault(error)) throw error;
    if (!hasWarned) warn({ key: 'notice.sheetsNotCompared', params: { cause: error.report.cause } });
    hasWarned = true;
    return otherwise;
  });

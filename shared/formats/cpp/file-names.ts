/** The header that plays animations. */
export const RUNTIME_HEADER = 'keyreel.h';

export const TRACE_PROGRAM = 'trace.cpp';

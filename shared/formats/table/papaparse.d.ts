// The part of Papa Parse that we call. Its published types would bring Node's into code that must not use them.
declare module 'papaparse' {
  const Papa: {
    parse(
      text: string,
      options: { delimiter: string; newline: string; preview: number },
    ): { data: string[][]; errors: { row?: number }[] };
    unparse(rows: string[][], options: { quotes: (cell: string) => boolean }): string;
  };
  export default Papa;
}

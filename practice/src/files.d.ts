// The build inlines these, as `loader` in angular.json says.
declare module '*.zip' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module '*.tsv' {
  const text: string;
  export default text;
}

declare module '*.pgn' {
  const text: string;
  export default text;
}

declare module '*.svg' {
  const url: string;
  export default url;
}

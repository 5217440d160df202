declare module 'jstat' {
  const jStat: {
    studentt: { inv(share: number, freedom: number): number; cdf(t: number, freedom: number): number };
    hypgeom: { cdf(hits: number, population: number, marked: number, draws: number): number };
    ibeta(x: number, a: number, b: number): number;
  };
  export default jStat;
}

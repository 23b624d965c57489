/** The functions of assembly/format.ts, which documents each. They work on the memory in assembly/layout.ts. */
export interface Kernels {
  format(index: number, end: number, out: number): number;
  formatNumbered(
    index: number,
    end: number,
    out: number,
    times: number,
    leading: number,
    quad: number,
    width: number,
  ): number;
}

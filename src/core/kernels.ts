/** The functions of assembly/, which documents each. They work on the memory in assembly/layout.ts. */
export interface Kernels {
  transfer(disks: number, first: number, second: number, third: number): void;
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

/**
 * True in dist/hanoi.min.js, whose build replaces this file. To stay small, the script leaves out the two short cuts
 * for long text: the core's formatter and the scanner. The general paths behind them give the same results.
 */
export const IS_SCRIPT: boolean = false;

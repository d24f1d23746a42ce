/** The WebAssembly that scripts/kernel.js makes of kernel/. Every build and every run of the tests writes it. */
export const KERNEL_BYTES: number[];

// The one way that a kernel of `assembly/` is started. The build writes each module into the source as hexadecimal.

type Instantiate = (module: WebAssembly.Module) => { readonly exports: object };

/** Modules by name, for a host that compiles only what is imported. */
export const compiled: Record<string, WebAssembly.Module | undefined> = {};

/** Undefined where it cannot start. Only trying tells: under a content security policy `validate` still says yes. */
export function startKernel<Exports>(
  name: string,
  hex: string,
  instantiate: Instantiate,
): (Exports & { memory: WebAssembly.Memory }) | undefined {
  try {
    const bytes = new Uint8Array(hex.length / 2).map((_, at) =>
      Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16),
    );
    return instantiate(compiled[name] ?? new WebAssembly.Module(bytes)).exports as Exports & {
      memory: WebAssembly.Memory;
    };
  } catch {
    return undefined;
  }
}

// Node has WebAssembly, but its types come only with the DOM's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

export interface KernelMemory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

const PAGE_BYTES = 1 << 16;
const compiled = new Map<string, object>();

/** A fresh instance, with memory of its own, of a kernel that the build compiled from an `assembly` folder. */
export function loadKernel<Functions>(base64: string): Functions & { memory: KernelMemory } {
  const module = compiled.get(base64) ?? new WebAssembly.Module(Buffer.from(base64, "base64"));
  compiled.set(base64, module);
  return new WebAssembly.Instance(module, {}).exports as Functions & { memory: KernelMemory };
}

/** Grows the memory to at least this size. Growing detaches earlier views of it. */
export function reserve(memory: KernelMemory, bytes: number): ArrayBuffer {
  const missing = bytes - memory.buffer.byteLength;
  if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
  return memory.buffer;
}

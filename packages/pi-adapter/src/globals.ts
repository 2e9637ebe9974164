/** A map that every copy of Gatehouse in the process shares, and that outlives a reload. */
export function globalMap<Value>(name: string): Map<string, Value> {
  const key = Symbol.for(name);
  if (!(Reflect.get(globalThis, key) instanceof Map)) Reflect.set(globalThis, key, new Map());
  return Reflect.get(globalThis, key);
}

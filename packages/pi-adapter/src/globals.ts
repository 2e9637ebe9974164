/** One value for the whole process, whichever session or copy of Gatehouse asks. It outlives a reload. */
export function shared<Value>(name: string, create: () => Value): Value {
  const key = Symbol.for(name);
  if (!Reflect.get(globalThis, key)) Reflect.set(globalThis, key, create());
  return Reflect.get(globalThis, key);
}

export function globalMap<Value>(name: string): Map<string, Value> {
  return shared(name, () => new Map());
}

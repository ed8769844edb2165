/** `derive`, worked out once for each object. Those objects must never change. */
export function memoise<Key extends object, Value>(derive: (key: Key) => Value) {
  const known = new WeakMap<Key, Value>();
  return (key: Key) => {
    if (!known.has(key)) known.set(key, derive(key));
    return known.get(key) as Value;
  };
}

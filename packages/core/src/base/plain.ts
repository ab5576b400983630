/** A copy as plain data: the caller may change its own, and a typed array would not survive JSON. */
export function plain<Data>(data: Data): Data {
  if (!data || typeof data !== 'object') return data;
  const text = JSON.stringify(data, (_, value: unknown) =>
    ArrayBuffer.isView(value) ? [...(value as Uint8Array)] : value,
  );
  return JSON.parse(text) as Data;
}

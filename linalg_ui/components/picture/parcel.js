// Carries bytes from Python to the rank view. They travel apart from the view's own data, because
// a component is sent whole whenever any of it changes.
export default function ({ data }) {
  const headerLength = new DataView(data.buffer, data.byteOffset).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(data.subarray(4, 4 + headerLength)));
  const parcels = (globalThis.linalgParcels ??= new Map());
  // The copy starts at offset 0, as a typed array needs.
  const parcel = { ...header, buffer: data.slice(4 + headerLength).buffer };
  parcels.set(header.slot, parcel);
  dispatchEvent(new Event("linalg-parcel"));
  return () => parcels.get(header.slot) === parcel && parcels.delete(header.slot);
}

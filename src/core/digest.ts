const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/** 64-bit FNV-1a, in hexadecimal. Files store the result, so it can never change. */
export function digest(units: Iterable<number>): string {
  let hash = FNV_OFFSET;
  for (const unit of units) hash = BigInt.asUintN(64, (hash ^ BigInt(unit)) * FNV_PRIME);
  return hash.toString(16).padStart(16, '0');
}

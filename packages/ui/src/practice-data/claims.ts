/** An account. A registration from version 0.1 has only the name, until it next reaches the site. */
export interface Owner {
  id?: string;
  username: string;
}

/**
 * What was done on this device as one account, and so goes to no other unasked. Each claim's results follow those of
 * the claim before. What no claim covers is the present registration's, or else the next one's.
 */
export interface Claim {
  owner: Owner;
  /** The results with keys above `after`, up to `through`. */
  after: number;
  through: number;
  /** The key of the last that the site has answered for, or `after`. */
  uploadedThrough: number;
  /** How many of them it could not mark. */
  refused: number;
  /** By id, the fingerprint of what was uploaded, or null. */
  repertoires: Record<string, string | null>;
}

export interface Holdings {
  lastResult: number;
  repertoireIds: string[];
  /** What version 0.1 uploaded to this owner. */
  uploadedThrough?: number;
}

export function isSameOwner(a: Owner, b: Owner): boolean {
  return a.id && b.id ? a.id === b.id : a.username === b.username;
}

/** Gives an account all that is nobody's yet. A claim keeps its place in the list. */
export function withRest(claims: Claim[], { id, username }: Owner, holdings: Holdings): Claim[] {
  const [owner, last] = [{ id, username }, claims.at(-1)];
  const after = last?.through ?? 0;
  const through = Math.max(after, holdings.lastResult);
  const unclaimed = holdings.repertoireIds.filter((id) => !claims.some(({ repertoires }) => id in repertoires));
  const repertoires = Object.fromEntries(unclaimed.map((id) => [id, null]));
  if (last && isSameOwner(last.owner, owner)) {
    return [...claims.slice(0, -1), { ...last, owner, through, repertoires: { ...last.repertoires, ...repertoires } }];
  }
  if (through === after && unclaimed.length === 0) return claims;
  const uploadedThrough = Math.max(after, holdings.uploadedThrough ?? 0);
  return [...claims, { owner, after, through, uploadedThrough, refused: 0, repertoires }];
}

/** On the player's word that two accounts are both theirs. */
export function handedOver(claims: Claim[], from: Owner, { id, username }: Owner): Claim[] {
  return claims.map((claim) => {
    if (!isSameOwner(claim.owner, from)) return claim;
    const repertoires = Object.fromEntries(Object.keys(claim.repertoires).map((id) => [id, null]));
    return { ...claim, owner: { id, username }, uploadedThrough: claim.after, refused: 0, repertoires };
  });
}

declare const BUILD_DIGEST: string;

/** A digest of the source and data that this program was bundled from. What another build derived is never reused. */
export const BUILD = BUILD_DIGEST;

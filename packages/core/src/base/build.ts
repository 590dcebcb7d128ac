declare const BUILD_DIGEST: string;
declare const BUILD_RELEASE: string;

/** A digest of the source and data that this program was bundled from. What another build derived is never reused. */
export const BUILD = BUILD_DIGEST;

/** The version of verbclass, which every stored result records. */
export const RELEASE = BUILD_RELEASE;

export const percent = (part: number, whole: number) => (whole > 0 ? (100 * part) / whole : 0);

export const harmonicMean = (a: number, b: number) => (a + b > 0 ? (2 * a * b) / (a + b) : 0);

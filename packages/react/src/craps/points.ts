/** The totals that can become the point. */
export const POINTS = [4, 5, 6, 8, 9, 10];

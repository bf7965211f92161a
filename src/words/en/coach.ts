/** Hints, and the tips of a review. `move` reads like "6|2 on 6". */
export const coach = {
  partner: 'Partner',
};

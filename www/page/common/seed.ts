export const MOST_SEED = 999_999;

export const randomSeed = () => Math.floor(Math.random() * (MOST_SEED + 1));

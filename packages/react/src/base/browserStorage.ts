import type { StorageLike } from '@lights/core/session';

// Merely to name `localStorage` throws where it is blocked. A session expects that of these calls.
export const browserStorage: StorageLike = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
};

// For the migrations, which must load without the pictures' native code.
export { markIfAway } from './away.ts';
export { lifetimeChangesOf, lifetimesOf, saveLifetime } from './lifetimes.ts';

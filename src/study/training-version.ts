/**
 * Raise this in a release in which any job makes something else of the same settings and data. It is part of every
 * job's key, so earlier results and checkpoints are then not taken for current. Finished runs still open.
 */
export const TRAINING_VERSION = 1;

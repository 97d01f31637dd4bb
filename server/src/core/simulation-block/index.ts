/** The `yaml agentsmd` blocks of a file. block.ts reads one block, and simulation.ts says what they mean together. */
export * from './block';
export * from './simulation';

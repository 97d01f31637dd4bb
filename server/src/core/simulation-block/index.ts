export * from './block';
export * from './simulation';

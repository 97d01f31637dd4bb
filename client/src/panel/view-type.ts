export const VIEW_TYPE = 'agentsmd.preview';

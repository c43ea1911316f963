/** The rules' Python files by path. Each generated module adds its own as it loads. */
export const sources = {};

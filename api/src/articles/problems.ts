export const ARTICLE_PROBLEMS = {};

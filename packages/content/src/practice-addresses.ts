export const PRACTICE_PAGE = '/practice/';
export const PRACTICE_DOWNLOAD = '/download/chessdrills-practice.html';

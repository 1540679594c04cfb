import { styled } from 'styled-components';

/** Keeps the line breaks that a moderator typed, as in an address. */
export const Lines = styled.p`
  white-space: pre-line;
`;

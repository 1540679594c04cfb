import { styled } from 'styled-components';
import { media } from '../layout/media';

/** A SearchBox takes the room that the SelectFields beside it leave. */
export const Toolbar = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: var(--space-3);
  margin-bottom: clamp(var(--space-5), 3vw, 2.5rem);

  > * {
    flex: 1 1 13rem;
  }
  > [role='search'] {
    flex: 1 1 100%;

    @media ${media.tablet} {
      flex: 5 1 13rem;
    }
  }
  > :is(a, button) {
    flex: none;
    align-self: center;
  }
`;

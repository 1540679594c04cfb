import { styled } from 'styled-components';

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
    flex: 6 1 26rem;
  }
  > :is(a, button) {
    flex: none;
    align-self: center;
  }
`;

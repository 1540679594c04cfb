import { styled } from 'styled-components';

/** It holds the few rules that Leaflet needs, since a remote may bring no global style sheet. */
export const MapFrame = styled.div`
  position: relative;
  z-index: 0;
  height: min(75vh, 110vw, 44rem);
  min-height: 20rem;
  overflow: hidden;
  border: 1px solid var(--color-line);
  border-radius: var(--radius-lg);
  background: var(--color-paper-deep);
  cursor: grab;
  touch-action: none;

  .leaflet-pane,
  .leaflet-pane > svg,
  .leaflet-layer,
  .leaflet-tile-container,
  .leaflet-tile,
  .leaflet-marker-icon {
    position: absolute;
    top: 0;
    left: 0;
    max-width: none;
  }
  .leaflet-marker-pane {
    z-index: 1000;
  }
  .leaflet-top {
    position: absolute;
    top: var(--space-3);
    left: var(--space-3);
    z-index: 1000;
  }
  .leaflet-bar a {
    display: grid;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    margin-bottom: var(--space-1);
    border: 1px solid var(--color-line-strong);
    border-radius: var(--radius-md);
    background: var(--color-surface);
    font-size: var(--text-lg);
    text-decoration: none;
  }
  .land {
    fill: var(--color-surface);
    stroke: var(--color-line-strong);
  }
  .cluster {
    display: grid;
    place-items: center;
    border: 2px solid var(--color-surface);
    border-radius: var(--radius-full);
    background: var(--color-leaf);
    color: var(--color-surface);
    font-size: var(--text-sm);
    font-weight: 650;
    cursor: pointer;
  }
  .cluster small {
    position: absolute;
    top: 100%;
    max-width: 4.25rem;
    overflow: hidden;
    color: var(--color-ink);
    font-size: 0.75rem;
    line-height: 1.2;
    text-overflow: ellipsis;
    text-shadow: 0 0 3px var(--color-surface);
    white-space: nowrap;
  }
`;

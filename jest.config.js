export { default } from '@bouture/platform/jest';

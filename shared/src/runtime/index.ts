// The shell provides this module to every remote at run time. A name, once released, stays.
export { ApiError } from './api';
export type { Api, ApiPage, Arrived, CallOptions } from './api';
export { useDrafts } from './drafts';
export type { Drafts } from './drafts';
export {
  useApi,
  useLanguage,
  useNotify,
  useSession,
  useSetSite,
  useSite,
  useSlice,
  useSliceStore,
} from './hooks';
export type { Session, SliceStore } from './hooks';
export type { Toast, Slice } from './services';
export { Slot } from './slot';
export type { SlotProps, Slots } from './slot';
export { useRealtime } from './use-realtime';
export type { EventHandlers } from './use-realtime';

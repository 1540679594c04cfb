import type { MemberRecord, Report } from '@bouture/shared/contract';
import { defineCache, usePagedList, type Cache, type EditableList, type Query } from '@bouture/shared/data';
import type { Api } from '@bouture/shared/runtime';

// Other people's addresses and complaints are never written to a moderator's disk.
const cache: Cache = { ...defineCache('moderation', 1), stored: () => [] };

export function useReports(status: Report['status']): EditableList<Report> {
  return usePagedList(cache, '/moderation/reports', { status });
}

export function closeReport(api: Api, id: number): Promise<Report> {
  return api.post(`/moderation/reports/${id}`, { status: 'closed' });
}

export function useMembers(query: Query): EditableList<MemberRecord> {
  return usePagedList(cache, '/moderation/members', query);
}

export function suspendMember(api: Api, id: number, reason: string): Promise<MemberRecord> {
  return api.post(`/moderation/members/${id}`, { suspended: true, reason });
}

export function liftSuspension(api: Api, id: number): Promise<MemberRecord> {
  return api.post(`/moderation/members/${id}`, { suspended: false });
}

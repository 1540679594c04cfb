/** The columns of a conversation that belong to each of its parties. */
export const SIDES = {
  creator: {
    self: 'creatorId',
    other: 'receiverId',
    unread: 'creatorUnread',
    remindAt: 'creatorRemindAt',
    reminded: 'creatorReminded',
  },
  receiver: {
    self: 'receiverId',
    other: 'creatorId',
    unread: 'receiverUnread',
    remindAt: 'receiverRemindAt',
    reminded: 'receiverReminded',
  },
} as const;

export type Side = (typeof SIDES)[keyof typeof SIDES];

export function sideOf({ creatorId }: { creatorId: number }, userId: number): Side {
  return creatorId === userId ? SIDES.creator : SIDES.receiver;
}

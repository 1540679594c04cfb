DROP INDEX "announces_by_date";--> statement-breakpoint
DROP INDEX "announces_by_category_date";--> statement-breakpoint
DROP INDEX "announces_in_town";--> statement-breakpoint
ALTER TABLE "announces" ADD COLUMN "published_at" timestamp (3) with time zone;--> statement-breakpoint
-- No earlier acceptance was recorded. A pending post that was edited, and any post with a chat, counts as published.
UPDATE "announces" SET "published_at" = "created_at"
WHERE "status" = 'accepted' OR ("status" = 'pending' AND "updated_at" > "created_at")
	OR "id" IN (SELECT "announce_id" FROM "conversations");--> statement-breakpoint
CREATE INDEX "reports_by_subject" ON "reports" USING btree ("subject_type","subject_id");--> statement-breakpoint
CREATE INDEX "announces_by_date" ON "announces" USING btree ("published_at","id") WHERE status = 'accepted' and availability <> 'given';--> statement-breakpoint
CREATE INDEX "announces_by_category_date" ON "announces" USING btree ("category","published_at","id") WHERE status = 'accepted' and availability <> 'given';--> statement-breakpoint
CREATE INDEX "announces_in_town" ON "announces" USING btree ("town","published_at","id","user_id","category","sort_title") WHERE status = 'accepted' and availability <> 'given';--> statement-breakpoint
ALTER TABLE "announces" ADD CONSTRAINT "announces_accepted_is_published" CHECK (status <> 'accepted' or published_at is not null);
ALTER TABLE "events" ADD COLUMN "end_date" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "upcoming_until" timestamp (3) with time zone;--> statement-breakpoint
-- A server may lack a zone's older name, such as Asia/Calcutta. Such an event stays upcoming for 24 hours.
UPDATE "events" SET "upcoming_until" = CASE
	WHEN lower("time_zone") IN (SELECT lower("name") FROM pg_timezone_names)
		THEN (date_trunc('day', "event_date" AT TIME ZONE "time_zone") + interval '1 day') AT TIME ZONE "time_zone"
	ELSE "event_date" + interval '24 hours'
END;--> statement-breakpoint
ALTER TABLE "events" ALTER COLUMN "upcoming_until" SET NOT NULL;--> statement-breakpoint
CREATE INDEX "events_span_index" ON "events" USING btree (("upcoming_until" - "event_date"));--> statement-breakpoint
-- An answer that is kept for a repeated request must still fit the contract.
UPDATE "idempotency_keys" SET "result" = ("result"::jsonb || '{"end_date": null}')::json
WHERE "key" LIKE '/api/events %' AND "result" IS NOT NULL;

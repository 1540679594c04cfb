ALTER TABLE "announces" ADD COLUMN "plant_choice" text DEFAULT 'auto' NOT NULL;--> statement-breakpoint
ALTER TABLE "announces" ADD COLUMN "plant" text;--> statement-breakpoint
ALTER TABLE "announces" ADD COLUMN "banned_plant" text;--> statement-breakpoint
ALTER TABLE "announces" ADD COLUMN "edition" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "articles" ADD COLUMN "edition" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "edition" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
-- The answer that a repeated request gets must still be an Announce.
UPDATE "idempotency_keys" SET "result" = ("result"::jsonb || '{"plant": null}')::json
WHERE "key" LIKE '/api/announces %' AND "result" IS NOT NULL;

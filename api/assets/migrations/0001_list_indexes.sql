-- COST tells the planner that this is far dearer than reading the index that holds its results.
CREATE FUNCTION "word_beginnings"("search" tsvector) RETURNS text[] LANGUAGE sql IMMUTABLE STRICT COST 1000
	RETURN array(SELECT left(word, generate_series(1, length(word))) FROM unnest(tsvector_to_array("search")) AS word);--> statement-breakpoint
CREATE INDEX "announces_in_town" ON "announces" USING btree ("town","id","user_id","category","created_at","sort_title") WHERE status = 'accepted' and availability <> 'given';--> statement-breakpoint
CREATE INDEX "announces_by_beginning" ON "announces" USING gin ((word_beginnings(search) collate "C"));--> statement-breakpoint
ANALYZE "announces";--> statement-breakpoint
-- Dropping comes last: it locks readers out until the commit.
DROP INDEX "announces_by_town";--> statement-breakpoint
DROP INDEX "announces_search";

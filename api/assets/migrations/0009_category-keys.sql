-- Drops case, accents, apostrophes and spacing. It names each character, so no locale changes its result.
CREATE FUNCTION "folded_name"("name" text) RETURNS text LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN replace(replace(replace(
	translate(
		lower(regexp_replace(
			normalize("name", NFKD) COLLATE "C",
			'[\s''`\u00ad\u02b9-\u02bc\u0300-\u036f\u200b-\u200f\u2018\u2019\u201b\u2032\u2060\ufe0f\ufeff]', '', 'g'
		)),
		'ŒÆẞØøŁłĐđςΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
		'œæßoollddσαβγδεζηθικλμνξοπρστυφχψωабвгдежзиклмнопрстуфхцчшщъыьэюя'
	),
	'œ', 'oe'), 'æ', 'ae'), 'ß', 'ss');--> statement-breakpoint
-- The name under which the API carries a plant category, given in either language. Any other name is its own.
CREATE FUNCTION "category_name"("name" text) RETURNS text LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN coalesce((
	SELECT "english" FROM (VALUES
		('Indoor Plants', 'Plantes d’intérieur'),
		('Outdoor Plants', 'Plantes d’extérieur'),
		('Succulents & Cacti', 'Succulentes et cactus'),
		('Herb Garden', 'Herbes aromatiques'),
		('Flowering Plants', 'Plantes à fleurs'),
		('Rare & Exotic Species', 'Espèces rares et exotiques')
	) AS "plant_categories" ("english", "french")
	WHERE folded_name("name") IN (folded_name("english"), folded_name("french"))
), "name");--> statement-breakpoint
CREATE FUNCTION "category_key"("name" text) RETURNS text LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
RETURN folded_name(category_name("name"));--> statement-breakpoint
ALTER TABLE "article_categories" DROP CONSTRAINT "article_categories_name_unique";--> statement-breakpoint
ALTER TABLE "article_categories" ADD COLUMN "key" text GENERATED ALWAYS AS (category_key(name)) STORED NOT NULL;--> statement-breakpoint
-- An article is found by the name that its category takes, and still by the one that it had.
UPDATE "articles" a
SET "search" = a."search" || array_to_tsvector(string_to_array(lower(category_name(c."name") COLLATE "C"), ' '))
FROM "article_categories" c WHERE c."id" = a."category_id" AND category_name(c."name") <> c."name";--> statement-breakpoint
-- Of several spellings, the one with the most articles stays, or else the oldest.
WITH "twins" AS (
	SELECT c."id", first_value(c."id") OVER (PARTITION BY c."key" ORDER BY count(a."id") DESC, c."id") AS "kept"
	FROM "article_categories" c LEFT JOIN "articles" a ON a."category_id" = c."id" GROUP BY c."id"
), "moved" AS (
	UPDATE "articles" SET "category_id" = t."kept" FROM "twins" t WHERE "category_id" = t."id" AND t."id" <> t."kept"
)
DELETE FROM "article_categories" c USING "twins" t WHERE c."id" = t."id" AND t."id" <> t."kept";--> statement-breakpoint
UPDATE "article_categories" SET "name" = category_name("name") WHERE "name" <> category_name("name");--> statement-breakpoint
ALTER TABLE "article_categories" ADD CONSTRAINT "article_categories_key_unique" UNIQUE("key");

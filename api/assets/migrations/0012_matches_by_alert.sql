ALTER TABLE "alert_matches" DROP CONSTRAINT "alert_matches_user_id_users_id_fk";
--> statement-breakpoint
ALTER TABLE "alert_matches" DROP CONSTRAINT "alert_matches_announce_id_announces_id_fk";
--> statement-breakpoint
ALTER TABLE "alert_matches" DROP CONSTRAINT "alert_matches_alert_id_alerts_id_fk";
--> statement-breakpoint
DROP INDEX "alert_matches_announce_id_index";--> statement-breakpoint
DROP INDEX "alert_matches_alert_id_index";--> statement-breakpoint
ALTER TABLE "alert_matches" DROP CONSTRAINT "alert_matches_user_id_announce_id_alert_id_pk";--> statement-breakpoint
ALTER TABLE "alert_matches" ADD CONSTRAINT "alert_matches_alert_id_announce_id_pk" PRIMARY KEY("alert_id","announce_id");--> statement-breakpoint
ALTER TABLE "alert_matches" DROP COLUMN "user_id";
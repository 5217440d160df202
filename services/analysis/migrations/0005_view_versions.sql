ALTER TABLE "analysis"."checkpoints" ADD COLUMN "version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "analysis"."checkpoints" ADD COLUMN "build" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "analysis"."checkpoints" ADD COLUMN "rebuild_cursor" text;--> statement-breakpoint
ALTER TABLE "analysis"."checkpoints" ADD COLUMN "filled" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "analysis"."view_progress" ADD COLUMN "build" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "analysis"."view_progress" ALTER COLUMN "build" DROP DEFAULT;--> statement-breakpoint
UPDATE "analysis"."checkpoints" SET "filled" = true;--> statement-breakpoint
-- A rebuild that was under way had a row of its own. It begins again.
UPDATE "analysis"."checkpoints" SET "build" = 2, "rebuild_cursor" = '' WHERE "reader" || ' rebuild' IN (SELECT "reader" FROM "analysis"."checkpoints");--> statement-breakpoint
DELETE FROM "analysis"."checkpoints" WHERE "reader" LIKE '% rebuild';

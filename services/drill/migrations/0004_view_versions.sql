ALTER TABLE "drill"."checkpoints" ADD COLUMN "version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "drill"."checkpoints" ADD COLUMN "build" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "drill"."checkpoints" ADD COLUMN "rebuild_cursor" text;--> statement-breakpoint
ALTER TABLE "drill"."checkpoints" ADD COLUMN "filled" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "drill"."view_progress" ADD COLUMN "build" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "drill"."view_progress" ALTER COLUMN "build" DROP DEFAULT;--> statement-breakpoint
UPDATE "drill"."checkpoints" SET "filled" = true;--> statement-breakpoint
-- A rebuild that was under way had a row of its own. It begins again.
UPDATE "drill"."checkpoints" SET "build" = 2, "rebuild_cursor" = '' WHERE "reader" || ' rebuild' IN (SELECT "reader" FROM "drill"."checkpoints");--> statement-breakpoint
DELETE FROM "drill"."checkpoints" WHERE "reader" LIKE '% rebuild';

ALTER TABLE "billing"."checkpoints" ADD COLUMN "version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "billing"."checkpoints" ADD COLUMN "build" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "billing"."checkpoints" ADD COLUMN "rebuild_cursor" text;--> statement-breakpoint
ALTER TABLE "billing"."checkpoints" ADD COLUMN "filled" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "billing"."view_progress" ADD COLUMN "build" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "billing"."view_progress" ALTER COLUMN "build" DROP DEFAULT;--> statement-breakpoint
UPDATE "billing"."checkpoints" SET "filled" = true;--> statement-breakpoint
-- A rebuild that was under way had a row of its own. It begins again.
UPDATE "billing"."checkpoints" SET "build" = 2, "rebuild_cursor" = '' WHERE "reader" || ' rebuild' IN (SELECT "reader" FROM "billing"."checkpoints");--> statement-breakpoint
DELETE FROM "billing"."checkpoints" WHERE "reader" LIKE '% rebuild';

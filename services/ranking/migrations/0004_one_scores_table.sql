ALTER TABLE "ranking"."scores" ADD COLUMN "points" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
-- These rows keep the points tables whole until the view's rebuild has replaced them.
INSERT INTO "ranking"."scores" ("player_id", "list", "answers", "millis", "error", "reached_at", "points")
SELECT "player_id", 'result' || "distance", "guesses", 0, 0, "reached_at", "points" FROM "ranking"."points";--> statement-breakpoint
DROP TABLE "ranking"."points" CASCADE;
